class Solution {
public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int rows = grid.size(), cols = grid[0].size(), steps[] = {0, 1, 0, -1, 0};
        vector most(rows, vector<int>(cols, -1));
        queue<array<int, 4>> waiting;
        waiting.push({0, 0, k, 0});
        for (; !waiting.empty(); waiting.pop()) {
            auto [row, col, left, moves] = waiting.front();
            if (row == rows - 1 && col == cols - 1) return moves;
            for (int way = 0; way < 4; way++) {
                int r = row + steps[way], c = col + steps[way + 1];
                if (r < 0 || c < 0 || r == rows || c == cols || left - grid[r][c] <= most[r][c]) continue;
                waiting.push({r, c, most[r][c] = left - grid[r][c], moves + 1});
            }
        }
        return -1;
    }
};

int main() { cout << "my own test"; }
