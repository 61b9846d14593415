//! What only the command says.

super::catalogue! {
    NEEDS_PLACE = "give a row and a column from 0, such as 0,4";
    NEEDS_ENCODING = "give the name of an encoding, such as gbk, big5, shift_jis, euc-kr or windows-1252";
    USE_LEGEND = "To say what the symbols mean, check this guess and add it: --legend '{0}'";
    USE_ENCODING = "To read the file in another encoding, name it, as in: --encoding gbk";
    USE_PAD = "If the missing cells are floor, add --pad.";
    USE_ENDS = "To give the ends, counting from 0, add: --start ROW,COL --goal ROW,COL";
    FITS_PROBLEMS = "This text is in the format of: {0}. To answer it by one of these, name it: mazelab PROBLEM FILE";
}
