// 3D tetris by moving every cube at every operation. See editorial.md.
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

struct Cube {
  int x, y, z;
};

using Piece = std::vector<Cube>;  // the base comes first

void shift(Piece& piece, char axis, int step) {
  for (Cube& cube : piece) {
    if (axis == 'x') cube.x += step;
    if (axis == 'y') cube.y += step;
    if (axis == 'z') cube.z += step;
  }
}

void rotate(Piece& piece, char axis) {
  const Cube base = piece.front();
  for (Cube& cube : piece) {
    const int dx = cube.x - base.x;
    const int dy = cube.y - base.y;
    const int dz = cube.z - base.z;
    if (axis == 'x') cube = {base.x + dx, base.y - dz, base.z + dy};  // y turns into z
    if (axis == 'y') cube = {base.x + dz, base.y + dy, base.z - dx};  // z turns into x
    if (axis == 'z') cube = {base.x - dy, base.y + dx, base.z + dz};  // x turns into y
  }
}

// Reads a piece and its operations, and returns the piece as the last of them leaves it.
Piece playPiece(std::istream& in) {
  int cubes;
  in >> cubes;
  Piece piece(cubes);
  for (Cube& cube : piece) in >> cube.x >> cube.y >> cube.z;

  int operations;
  in >> operations;
  for (int i = 0; i < operations; ++i) {
    std::string kind;
    char axis;
    in >> kind >> axis;
    if (kind == "shift") {
      std::string sign;  // a word, because a pasted minus may be a dash of several bytes
      in >> sign;
      shift(piece, axis, sign == "+" ? 1 : -1);
    } else {
      rotate(piece, axis);
    }
  }
  return piece;
}

// Every step is legal and pieces never share a cube, so the field itself is not needed.
void solve(std::istream& in, std::ostream& out) {
  int width, depth, height, pieces;
  in >> width >> depth >> height >> pieces;
  for (int i = 0; i < pieces; ++i) {
    for (const Cube& cube : playPiece(in)) out << cube.x << ' ' << cube.y << ' ' << cube.z << '\n';
  }
}

int main() {
  if (std::ifstream in("tetris3d.in"); in) {
    std::ofstream out("tetris3d.out");
    solve(in, out);
  } else {
    solve(std::cin, std::cout);
  }
}
