package solutions.mazes;

class Solution {
    static Map<Pair<Integer, Integer>, Integer> most = new HashMap<>();

    public int shortestPath(int[][] grid, int k) {
        Queue<int[]> queue = new ArrayDeque<>(List.of(new int[] {0, 0, k, 0}));
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[0] == grid.length - 1 && at[1] == grid[0].length - 1) return at[3];
            for (int[] step : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || c < 0 || r == grid.length || c == grid[0].length) continue;
                if (at[2] - grid[r][c] <= most.getOrDefault(new Pair<>(r, c), -1)) continue;
                most.put(new Pair<>(r, c), at[2] - grid[r][c]);
                queue.add(new int[] {r, c, at[2] - grid[r][c], at[3] + 1});
            }
        }
        return -1;
    }
}
