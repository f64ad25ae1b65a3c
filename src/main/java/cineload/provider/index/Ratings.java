package cineload.provider.index;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** The votes and ratings of all titles, in a few bytes each. */
final class Ratings {
  static final int MOST_VOTES = (1 << 25) - 1;

  private long[] packed = new long[1 << 16];
  private int size;

  void add(Dataset.Cells line) {
    if (size == packed.length) {
      packed = Arrays.copyOf(packed, 2 * size);
    }
    long tenths =
        Math.min(100, Math.max(0, Math.round(10 * NumberUtils.toDouble(line.texts().get(1)))));
    long votes = Math.min(requireNonNullElse(line.number(2), 0), MOST_VOTES);
    packed[size++] = (long) line.id() << 32 | votes << 7 | tenths;
  }

  /** Must be called after the last {@link #add} and before any lookup. */
  void sort() {
    Arrays.sort(packed, 0, size);
  }

  int votes(int id) {
    return of(id) >>> 7;
  }

  @Nullable Double rating(int id) {
    return of(id) == 0 ? null : (of(id) & 127) / 10.0;
  }

  private int of(int id) {
    int found = Arrays.binarySearch(packed, 0, size, (long) id << 32);
    int at = found < 0 ? -found - 1 : found;
    return at < size && packed[at] >>> 32 == id ? (int) packed[at] : 0;
  }
}
