/** Solves a symmetric, positive system by elimination. */
function solve(matrix: Float64Array[], sums: Float64Array): Float64Array {
  const size = sums.length;
  for (let pivot = 0; pivot < size; pivot++) {
    for (let row = 0; row < size; row++) {
      if (row === pivot) continue;
      const factor = matrix[row][pivot] / matrix[pivot][pivot];
      for (let column = pivot; column < size; column++)
        matrix[row][column] -= factor * matrix[pivot][column];
      sums[row] -= factor * sums[pivot];
    }
  }
  return sums.map((sum, row) => sum / matrix[row][row]);
}

/** Weighted least squares. Each slope is held toward nothing by its own `ridge`. */
export function regress(rows, ridges: ArrayLike<number>): Float64Array {
  const size = ridges.length;
  const matrix = Array.from({ length: size }, () => new Float64Array(size));
  const sums = new Float64Array(size);
  for (const { amounts, result, weight = 1 } of rows) {
    const used = [];
    for (let term = 0; term < size; term++) if (Math.abs(amounts[term]) > 1e-6) used.push(term);
    for (const row of used) {
      sums[row] += weight * amounts[row] * result;
      for (const column of used) matrix[row][column] += weight * amounts[row] * amounts[column];
    }
  }
  for (let term = 0; term < size; term++) matrix[term][term] += ridges[term];
  return solve(matrix, sums);
}
