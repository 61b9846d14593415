// Baekjoon 2178, through files. The tests put other code in place of each comment.
#include <stdio.h>

char grid[102][103];
int queue[1 << 14][2], cells[102][102], rows, cols, steps[] = {0, 1, 0, -1, 0};

int main(void) {
    freopen("D:\\lab\\maze.in", "r", stdin);
    freopen("maze.out", "w", stdout);
    scanf("%d%d", &rows, &cols);
    for (int row = 1; row <= rows; row++) scanf("%s", grid[row] + 1);
    queue[0][0] = queue[0][1] = cells[1][1] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        /* taken */
        for (int way = 0; way < 4 /* ways */; way++) {
            int row = queue[head][0] + steps[way], col = queue[head][1] + steps[way + 1];
            if (grid[row][col] != '1' || cells[row][col]) continue;
            cells[row][col] = cells[queue[head][0]][queue[head][1]] + 1;
            queue[tail][0] = row, queue[tail++][1] = col;
        }
    }
    printf("%d\n", cells[rows][cols]);
    /* end */
}
