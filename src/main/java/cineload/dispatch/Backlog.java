package cineload.dispatch;

import static java.util.Objects.requireNonNull;

import cineload.db.films.Answers;
import cineload.db.queue.Lookup;
import cineload.db.queue.Lookups;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The pending lookups, each taken as far as the stored answers go. */
public record Backlog(Lookups lookups, Answers answers) implements Dispatcher.Queue {

  /** It takes one query for each step of them all. */
  @Override
  public List<Attempt> next(Lookup.Lane lane, int limit, Collection<Integer> except) {
    Map<Integer, Attempt> all = new LinkedHashMap<>();
    lookups.next(lane, limit, except).forEach(lookup -> all.put(lookup.id(), Attempt.of(lookup)));
    List<Attempt> open =
        all.values().stream()
            .filter(each -> each.wanted() != null && !each.lookup().isRefresh())
            .toList();
    while (!open.isEmpty()) {
      List<Attempt> advanced = recall(open);
      advanced.forEach(attempt -> all.put(attempt.lookup().id(), attempt));
      open = advanced.stream().filter(each -> each.wanted() != null).toList();
    }
    return List.copyOf(all.values());
  }

  private List<Attempt> recall(List<Attempt> open) {
    Map<String, Answers.Kept> kept =
        answers.recall(open.stream().map(each -> requireNonNull(each.wanted())).toList());
    List<Attempt> advanced = new ArrayList<>();
    for (Attempt attempt : kept.isEmpty() ? List.<Attempt>of() : open) {
      Answers.Kept answer = kept.get(requireNonNull(attempt.wanted()).key());
      if (answer != null && answer.isValidSince(attempt.lookup().since())) {
        advanced.add(attempt.learning(answer.answer(), false));
      }
    }
    return advanced;
  }

  @Override
  public void makePaid(Collection<Integer> ids) {
    lookups.makePaid(ids);
  }
}
