#include <bits/stdc++.h>
using namespace std;

template <class Number> void mazelab_read(Number &number) { number = mazelab_number(); }
inline void mazelab_read(string &text) {
  char *read = mazelab_string();
  text = read;
  free(read);
}
inline void mazelab_read(char &symbol) {
  string text;
  mazelab_read(text);
  symbol = text[0];
}
template <class Item> void mazelab_read(vector<Item> &items) {
  for (mazelab_next(); mazelab_more(); mazelab_read(items.back())) items.push_back(Item());
}

template <class Number> void mazelab_write(const Number &number) { printf("%lld", (long long)number); }
inline void mazelab_write(bool is_so) { printf(is_so ? "true" : "false"); }
inline void mazelab_write(char symbol) { printf("\"%c\"", symbol); }
inline void mazelab_write(const string &text) { printf("\"%s\"", text.c_str()); }
template <class Item> void mazelab_write(const vector<Item> &items) {
  putchar('[');
  for (size_t index = 0; index < items.size(); index++) {
    if (index) putchar(',');
    mazelab_write(items[index]);
  }
  putchar(']');
}

template <class Result> void mazelab_answer(const Result &result) {
  cout.flush();
  putchar(30);
  mazelab_write(result);
  putchar('\n');
}
