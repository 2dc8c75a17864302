#include "kernels/line_transform.inl"
// The grid is made of lines.
#include "kernels/grid_transform.inl"
#include "kernels/linear_complexity.inl"
#include "kernels/rank.inl"
