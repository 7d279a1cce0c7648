const title = `a ${"[map]"}`, pattern = /\[[0-9"]/;
const player = { x: 1.5, y: 1.5, angle: Math.PI };
export const game = {
  width: 4,
  levels: [[[1,1,1,1],[1,0,0,1],[1,0,0,1],[1,1,1,1]], [[2,2,2,2],[2,0,0,2],[2,2,2,2]]],
};
