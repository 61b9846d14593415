int queue[1 << 20][4], most[40][40];

int shortestPath(int** grid, int gridSize, int* gridColSize, int k) {
    int steps[] = {0, 1, 0, -1, 0}, tail = 1;
    memset(most, -1, sizeof most);
    queue[0][2] = k;
    for (int head = 0; head < tail; head++) {
        int* at = queue[head];
        if (at[0] == gridSize - 1 && at[1] == gridColSize[0] - 1) return at[3];
        for (int way = 0; way < 4; way++) {
            int r = at[0] + steps[way], c = at[1] + steps[way + 1];
            if (r < 0 || c < 0 || r == gridSize || c == gridColSize[r] || at[2] - grid[r][c] <= most[r][c]) continue;
            memcpy(queue[tail++], (int[]){r, c, most[r][c] = at[2] - grid[r][c], at[3] + 1}, sizeof *queue);
        }
    }
    return -1;
}
