/* Reads JSON from standard input, in C and in C++. Commas count as white space. */
#include <stdio.h>
#include <stdlib.h>

typedef long long mazelab_long;

static int mazelab_next(void) {
  int symbol = getchar();
  while (symbol == ',' || (symbol >= 0 && symbol <= ' ')) symbol = getchar();
  return symbol;
}

/* Whether the list that is being read has another item. */
static int mazelab_more(void) {
  int symbol = mazelab_next();
  return symbol != ']' && ungetc(symbol, stdin) != EOF;
}

static mazelab_long mazelab_number(void) {
  mazelab_long number = 0;
  if (!mazelab_more() || scanf("%lld", &number) != 1) exit(2);
  return number;
}

static char *mazelab_string(void) {
  char *text = (char *)malloc(1);
  int symbol, size = 0;
  for (mazelab_next(); (symbol = getchar()) != '"' && symbol != EOF; size++) {
    if (!(size & (size - 1))) text = (char *)realloc(text, 2 * size + 2);
    text[size] = (char)(symbol == '\\' ? getchar() : symbol);
  }
  text[size] = 0;
  return text;
}
