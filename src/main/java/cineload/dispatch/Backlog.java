package cineload.dispatch;

import static java.util.Objects.requireNonNull;

import cineload.db.films.Answers;
import cineload.db.queue.Lookup;
import cineload.db.queue.Lookups;
import cineload.match.Answer;
import cineload.match.Brief;
import cineload.match.Identity;
import cineload.match.Namesakes;
import cineload.match.Request;
import cineload.provider.index.IndexFile;
import cineload.provider.index.IndexFolder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pending lookups, each taken as far as the index and the stored answers go. */
public final class Backlog implements Dispatcher.Queue {
  private static final Answer NOT_ASKED = new Answer.Nothing("");

  private final Lookups lookups;
  private final Function<List<Request>, Map<String, Answers.Kept>> answers;
  private final IndexFolder index;
  private final Namesakes namesakes;
  private final Harvest harvest;
  private Optional<Instant> screenedWith = Optional.empty();

  public Backlog(
      Lookups lookups,
      Function<List<Request>, Map<String, Answers.Kept>> answers,
      IndexFolder index,
      Namesakes namesakes,
      Harvest harvest) {
    this.harvest = harvest;
    this.lookups = lookups;
    this.answers = answers;
    this.index = index;
    this.namesakes = namesakes;
  }

  @Override
  public List<Attempt> next(Lookup.Lane lane, int limit, Collection<Integer> except) {
    return judge(lookups.next(lane, limit, except));
  }

  /** It takes one query for each step of them all. */
  public List<Attempt> judge(List<Lookup> pending) {
    return judge(pending, pending.isEmpty() ? Optional.empty() : index.current(), namesakes);
  }

  /** A lookup judged as it would be now, and then with no index and under each rule. */
  public List<Attempt> judgeEveryWay(Lookup lookup) {
    return Stream.of(index.current(), Optional.<IndexFile>empty())
        .flatMap(
            titles ->
                Stream.concat(Stream.of(namesakes), Stream.of(Namesakes.values()))
                    .distinct()
                    .flatMap(rule -> judge(List.of(lookup), titles, rule).stream()))
        .toList();
  }

  private List<Attempt> judge(List<Lookup> pending, Optional<IndexFile> titles, Namesakes rule) {
    List<Attempt> all =
        (titles.isPresent() ? pending.parallelStream() : pending.stream())
            .map(
                lookup ->
                    Attempt.of(
                        lookup,
                        Brief.of(
                            lookup.question(),
                            titles.filter(any -> !lookup.isRefresh()),
                            rule,
                            lookup.details())))
            .collect(Collectors.toCollection(ArrayList::new));
    List<Integer> open =
        IntStream.range(0, all.size())
            .filter(i -> all.get(i).wanted() != null && !all.get(i).lookup().isRefresh())
            .boxed()
            .toList();
    while (!open.isEmpty()) {
      Map<String, Answers.Kept> kept =
          answers.apply(open.stream().map(i -> requireNonNull(all.get(i).wanted())).toList());
      List<Integer> stillOpen = new ArrayList<>();
      for (int i : open) {
        Optional<Attempt> further = advance(all.get(i), kept);
        further.ifPresent(attempt -> all.set(i, attempt));
        further.filter(attempt -> attempt.wanted() != null).ifPresent(any -> stillOpen.add(i));
      }
      open = stillOpen;
    }
    return all;
  }

  private static Optional<Attempt> advance(Attempt attempt, Map<String, Answers.Kept> kept) {
    Answers.Kept answer = kept.get(requireNonNull(attempt.wanted()).key());
    if (answer != null && answer.isValidSince(attempt.lookup().since())) {
      return Optional.of(attempt.learning(answer.answer(), false));
    }
    return attempt.lookup().details()
        ? Optional.empty()
        : Optional.of(attempt.learning(NOT_ASKED, false));
  }

  /** Details wait behind the titles that the index lacks, so that all doubts show early. */
  @Override
  public void makePaid(List<Attempt> attempts) {
    attempts.stream()
        .collect(
            Collectors.partitioningBy(
                each -> each.brief().identity() instanceof Identity.Sure,
                Collectors.mapping(each -> each.lookup().id(), Collectors.toList())))
        .forEach((sure, ids) -> lookups.makePaid(ids, sure));
    harvest.review(attempts);
  }

  /** Has a new index look at all that waits, whatever the quota. */
  public synchronized void noticeIndex() {
    Optional<Instant> builtAt = index.builtAt();
    if (!builtAt.equals(screenedWith)) {
      builtAt.ifPresent(lookups::screenAgain);
      screenedWith = builtAt;
    }
  }
}
