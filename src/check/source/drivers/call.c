#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Reads a list. `step` sets its next item, `list[size]`. */
#define MAZELAB_LIST(list, size, step)                                                   \
  for (mazelab_next(); mazelab_more(); size++) {                                         \
    if (!(size & (size - 1))) list = realloc(list, (2 * size + 1) * sizeof *list);       \
    step;                                                                                \
  }

/* Each declares and reads an argument, by how deeply it is nested. */
#define MAZELAB_READ_0(Item, name, item) Item name = item
#define MAZELAB_READ_1(Item, name, item) \
  Item *name = 0;                        \
  int name##_size = 0;                   \
  MAZELAB_LIST(name, name##_size, name[name##_size] = item)
#define MAZELAB_READ_2(Item, name, item)                                    \
  Item **name = 0;                                                          \
  int name##_size = 0, *name##_sizes = 0;                                   \
  MAZELAB_LIST(name, name##_size, {                                         \
    MAZELAB_READ_1(Item, mazelab_row, item);                                \
    name##_sizes = realloc(name##_sizes, (name##_size + 1) * sizeof(int));  \
    name##_sizes[name##_size] = mazelab_row_size;                           \
    name[name##_size] = mazelab_row;                                        \
  })

static void mazelab_write_number(long long number) { printf("%lld", number); }
static void mazelab_write_bool(bool is_so) { printf(is_so ? "true" : "false"); }
static void mazelab_write_char(char symbol) { printf("\"%c\"", symbol); }
static void mazelab_write_string(char *text) { printf("\"%s\"", text); }
#define MAZELAB_WRITE(value)                                                                            \
  _Generic(value, bool: mazelab_write_bool, char: mazelab_write_char, char *: mazelab_write_string,     \
           default: mazelab_write_number)(value)
#define MAZELAB_WRITE_LIST(index, size, step)     \
  putchar('[');                                   \
  for (int index = 0; index < size; index++) {    \
    if (index) putchar(',');                      \
    step;                                         \
  }                                               \
  putchar(']')

#define MAZELAB_ANSWER(write) putchar(30); write; putchar('\n')
#define MAZELAB_ANSWER_0(name) MAZELAB_ANSWER(MAZELAB_WRITE(name))
#define MAZELAB_ANSWER_1(name) MAZELAB_ANSWER(MAZELAB_WRITE_LIST(mazelab_i, name##_size, MAZELAB_WRITE(name[mazelab_i])))
#define MAZELAB_ANSWER_2(name)                                \
  MAZELAB_ANSWER(MAZELAB_WRITE_LIST(mazelab_i, name##_size,   \
    MAZELAB_WRITE_LIST(mazelab_j, name##_sizes[mazelab_i], MAZELAB_WRITE(name[mazelab_i][mazelab_j]))))
