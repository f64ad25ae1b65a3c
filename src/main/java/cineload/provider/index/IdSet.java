package cineload.provider.index;

import java.util.BitSet;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A bit set of IMDb id numbers. Blocks are allocated on demand, so large gaps cost no memory. */
final class IdSet {
  private static final int BLOCK_BITS = 20;

  private final @Nullable BitSet[] blocks = new BitSet[1 << (Integer.SIZE - 1 - BLOCK_BITS)];

  void add(int id) {
    BitSet block = blocks[id >> BLOCK_BITS];
    if (block == null) {
      block = new BitSet();
      blocks[id >> BLOCK_BITS] = block;
    }
    block.set(withinBlock(id));
  }

  boolean contains(int id) {
    BitSet block = blocks[id >> BLOCK_BITS];
    return block != null && block.get(withinBlock(id));
  }

  boolean isEmpty() {
    return Stream.of(blocks).allMatch(Objects::isNull);
  }

  private static int withinBlock(int id) {
    return id & ((1 << BLOCK_BITS) - 1);
  }
}
