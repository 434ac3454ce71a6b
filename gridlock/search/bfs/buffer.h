// An array that grows on request. Unlike a vector it never clears its items, so memory that is not used costs nothing,
// and a large one grows without a second copy of itself.
#pragma once

#include <cstdlib>
#include <memory>
#include <new>
#include <type_traits>

namespace gridlock {

template <typename Item>
class Buffer {
  static_assert(std::is_trivially_copyable_v<Item>);

 public:
  // Keeps the items that it has.
  void reserve(std::size_t size) {
    if (size > capacity_) grow(2 * size);
  }

  Item* data() const { return items_.get(); }
  Item& operator[](std::size_t index) const { return data()[index]; }

 private:
  void grow(std::size_t capacity) {
    void* grown = std::realloc(items_.get(), capacity * sizeof(Item));
    if (grown == nullptr) throw std::bad_alloc();
    static_cast<void>(items_.release());  // realloc has freed it
    items_.reset(static_cast<Item*>(grown));
    capacity_ = capacity;
  }

  std::unique_ptr<Item, void (*)(void*)> items_{nullptr, std::free};
  std::size_t capacity_ = 0;
};

}  // namespace gridlock
