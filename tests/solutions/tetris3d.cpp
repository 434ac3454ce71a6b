// 3D tetris as a contestant would solve it, with the mistakes that contestants make.
#include <array>
#include <set>

#include "tests/solutions/mistake.h"

namespace {

using Cube = std::array<int, 3>;

class Solver {
 public:
  explicit Solver(std::string mistake) : mistake_(std::move(mistake)) {}

  int run() {
    Cube size{};
    int pieces = 0;
    std::cin >> size[0] >> size[1] >> size[2] >> pieces;
    if (mistake_ == "swaps-w-d") std::swap(size[0], size[1]);
    if (mistake_ == "swaps-d-h") std::swap(size[1], size[2]);
    if (mistake_ == "swaps-w-h") std::swap(size[0], size[2]);
    if (mistake_ == "fails-on-no-pieces" && pieces == 0) return 1;
    for (; pieces > 0; --pieces) {
      if (mistake_ == "copies-the-field") copies_.emplace_back(size[0] * size[1] * size[2], pieces);
      playPiece(size);
    }
    for (const Cube& cube : field_) {
      if (cube[0] <= size[0] && cube[1] <= size[1] && cube[2] <= size[2]) {
        std::cout << cube[0] << ' ' << cube[1] << ' ' << cube[2] << '\n';
      }
    }
    return 0;
  }

 private:
  void playPiece(Cube size) {
    std::size_t count = 0;
    std::cin >> count;
    cubes_.resize(count);
    for (Cube& cube : cubes_) std::cin >> cube[0] >> cube[1] >> cube[2];
    const Cube firstBase = cubes_[0];
    std::cin >> count;
    if (mistake_ == "fails-on-no-operations" && count == 0) return;
    for (; count > 0; --count) {
      if (mistake_ == "keeps-trail") field_.insert(cubes_.begin(), cubes_.end());
      if (mistake_ == "scans-the-field") findCubesInField(size);
      playOperation(firstBase);
    }
    while (mistake_ == "applies-gravity" && canFall()) shift(2, -1);
    if (mistake_ != "room-for-100-cubes" || field_.size() < 100) field_.insert(cubes_.begin(), cubes_.end());
  }

  void playOperation(Cube firstBase) {
    std::string verb;
    char axis = 0;
    std::cin >> verb >> axis;
    if (verb == "shift") {
      char sign = 0;
      std::cin >> sign;
      return shift(static_cast<std::size_t>(axis - 'x'), sign == '+' ? 1 : -1);
    }
    Cube centre = cubes_[0];
    if (mistake_ == "turns-about-origin") centre = {};
    if (mistake_ == "loses-base") centre = firstBase;
    rotate(axis, centre);
  }

  void findCubesInField(Cube size) {
    std::vector<Cube> found{cubes_[0]};
    for (int cell = 0; cell < size[0] * size[1] * size[2]; ++cell) {
      const Cube cube{cell % size[0] + 1, cell / size[0] % size[1] + 1, cell / size[0] / size[1] + 1};
      if (std::count(cubes_.begin() + 1, cubes_.end(), cube) > 0) found.push_back(cube);
    }
    cubes_ = found;
  }

  void shift(std::size_t axis, int distance) {
    for (Cube& cube : cubes_) cube.at(axis) += distance;
  }

  void rotate(char axis, Cube centre) {
    std::size_t from = static_cast<std::size_t>(axis - 'x' + 1) % 3;
    std::size_t to = (from + 1) % 3;
    if (mistake_ == std::string("wrong-way-") + axis) std::swap(from, to);
    for (Cube& cube : cubes_) {
      const int along = cube[from] - centre[from];
      cube[from] = centre[from] - (cube[to] - centre[to]);
      cube[to] = centre[to] + along;
    }
  }

  bool canFall() const {
    return std::all_of(cubes_.begin(), cubes_.end(), [&](Cube cube) {
      return cube[2] > 1 && field_.count({cube[0], cube[1], cube[2] - 1}) == 0;
    });
  }

  std::string mistake_;
  std::vector<Cube> cubes_;
  std::set<Cube> field_;
  std::vector<std::vector<int>> copies_;
};

}  // namespace

int main(int argc, char** argv) {
  useFilesIfThere("tetris3d.in", "tetris3d.out");
  return Solver(chooseMistake(
                    argc, argv,
                    {"wrong-way-x", "wrong-way-y", "wrong-way-z", "turns-about-origin", "loses-base", "swaps-w-d",
                     "swaps-d-h", "swaps-w-h", "applies-gravity", "keeps-trail", "fails-on-no-pieces",
                     "fails-on-no-operations", "room-for-100-cubes", "scans-the-field", "copies-the-field"}))
      .run();
}
