package cineload.lookup;

import cineload.imports.OutcomeKey;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Divides the places in one round equally among imports, and interleaves their lookups. */
final class RoundRobin {
  private final List<List<Lookup>> shares = new ArrayList<>();
  private final Set<OutcomeKey> taken;
  private final int fullShare;
  private int room;

  RoundRobin(int room, int imports, Set<OutcomeKey> underWay) {
    this.room = room;
    fullShare = (room + imports - 1) / Math.max(1, imports);
    taken = new HashSet<>(underWay);
  }

  /** How many lookups the next import may add. */
  int share() {
    return Math.min(room, fullShare);
  }

  /** The lookups that are under way or in this round. */
  Set<OutcomeKey> taken() {
    return taken;
  }

  void add(List<Lookup> ofOneImport) {
    shares.add(ofOneImport);
    ofOneImport.forEach(lookup -> taken.add(lookup.key()));
    room -= ofOneImport.size();
  }

  List<Lookup> lookups() {
    return IntStream.range(0, fullShare)
        .boxed()
        .flatMap(
            turn ->
                shares.stream().filter(share -> turn < share.size()).map(share -> share.get(turn)))
        .toList();
  }
}
