#include "common/io/source.h"

#include <algorithm>

#include "common/error.h"

namespace common {

std::string readUpToLimit(os::File& file) {
  // Reserved memory costs nothing until it is touched, so reserve generously and then touch it in small steps.
  constexpr std::size_t kUsualBytes = 1 << 20;
  std::string bytes;
  bytes.reserve(kUsualBytes);
  while (bytes.size() <= kMaxBytes) {
    const std::size_t size = bytes.size();
    const std::size_t step = std::clamp<std::size_t>(size, 1 << 10, 1 << 15);
    if (size + step > bytes.capacity()) bytes.reserve(kMaxBytes + step);
    bytes.resize(size + step);
    bytes.resize(size + file.read(&bytes[size], step));
    if (bytes.size() == size) break;
  }
  return bytes;
}

Source readSource(os::File& file) {
  Source source{file.name(), readUpToLimit(file)};
  if (source.bytes.size() > kMaxBytes) {
    throw Error(concat(source.name, ": the input is larger than the limit of ", kMaxMebibytes, " MiB"));
  }
  return source;
}

Source readSource(const std::string& path) {
  os::File file = os::File::open(path, os::Access::kRead);
  return readSource(file);
}

}  // namespace common
