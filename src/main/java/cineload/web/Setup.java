package cineload.web;

import static java.time.ZoneOffset.UTC;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.lookup.Pause;
import cineload.lookup.Refreshes;
import cineload.lookup.RequestCounts;
import cineload.lookup.Retries;
import cineload.problem.Problem;
import cineload.provider.Reply;
import cineload.provider.index.BackgroundBuild;
import cineload.provider.index.IndexFolder;
import cineload.provider.omdb.KeyCheck;
import java.io.IOException;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Lets the user build the title index, enter a key and fetch missing details from the page. */
public final class Setup {
  private static final Duration OLD_INDEX = Duration.ofDays(30);

  /**
   * Counting the films without details takes a pass over all films, so the count is kept this long.
   */
  private static final Duration COUNT_LASTS = Duration.ofSeconds(5);

  /**
   * The setup steps that the dashboard offers now. Empty text or 0 means that one does not apply.
   *
   * @param stuck whether there is neither a key nor an index, and no index is being built
   * @param indexAge in days, if the index is old
   * @param keyForm whether a key can be entered
   */
  public record Offers(
      boolean stuck,
      boolean lacksIndex,
      long indexAge,
      String indexProgress,
      String indexFailure,
      boolean keyForm,
      boolean badKey,
      int lackingDetails,
      int fetching) {}

  /** The model of the page that asks before the index is downloaded. */
  public record Download(String size, String notice) {}

  private final Settings settings;
  private final IndexFolder index;
  private final BackgroundBuild build;
  private final Refreshes refreshes;
  private final Retries retries;
  private final RequestCounts requests;
  private final Clock clock;
  private volatile int lackingDetails;
  private volatile Instant countedAt = Instant.MIN;

  public Setup(
      Settings settings,
      IndexFolder index,
      Refreshes refreshes,
      Retries retries,
      RequestCounts requests,
      Clock clock) {
    this.settings = settings;
    this.index = index;
    this.refreshes = refreshes;
    this.retries = retries;
    this.requests = requests;
    this.clock = clock;
    build =
        new BackgroundBuild(index, URI.create(settings.text(Setting.CINELOAD_INDEX_URL)), clock);
  }

  Offers offers(Optional<Pause> pause, long waitingRows) {
    boolean building = build.progress().isPresent();
    boolean badKey = pause.filter(cause -> cause.cause() == Pause.Cause.BAD_KEY).isPresent();
    Duration age = Duration.between(index.builtAt().orElse(clock.instant()), clock.instant());
    int fetching = refreshes.pending();
    return new Offers(
        settings.lacksKey() && index.builtAt().isEmpty() && !building,
        index.builtAt().isEmpty() && !building,
        age.compareTo(OLD_INDEX) > 0 && !building ? age.toDays() : 0,
        build.progress().orElse(""),
        build.failure().orElse(""),
        (settings.lacksKey() || badKey) && settings.optional(Setting.OMDB_API_KEY).isEmpty(),
        badKey,
        settings.mayRequest() && !badKey && waitingRows + fetching == 0 ? countLackingDetails() : 0,
        fetching);
  }

  private int countLackingDetails() {
    if (countedAt.plus(COUNT_LASTS).isBefore(clock.instant())) {
      lackingDetails = refreshes.countLackingDetails();
      countedAt = clock.instant();
    }
    return lackingDetails;
  }

  void askToBuildIndex(Call call) {
    call.page(
        "download",
        "Build the title index",
        new Download(build.describeDownload(), IndexFolder.NOTICE));
  }

  void buildIndex(Call call) {
    build.start();
    call.redirect("/");
  }

  /** Tests the key at OMDb and saves it. The key appears in no response and no log line. */
  void saveKey(Call call) throws IOException {
    // OMDb's email has the key inside a link, which people paste whole.
    String key = call.text("key").strip().replaceFirst("(?i)^.*apikey=", "");
    if (settings.optional(Setting.OMDB_API_KEY).isPresent()) {
      throw Problem.usage(
          "The key is set as OMDB_API_KEY in cineload's settings. Change it there.");
    } else if (!key.matches("[\\w-]{4,64}")) {
      throw Problem.usage(
          "That does not look like a key. OMDb's keys are eight letters and digits.");
    }
    Reply reply = new KeyCheck(settings, clock).run(key);
    if (reply instanceof Reply.BadKey) {
      throw Problem.usage(
          "OMDb does not accept that key. Have you opened the activation link in its email?");
    } else if (reply instanceof Reply.Fault fault) {
      throw new Problem(
          Problem.Cause.BUSY,
          "The key was not saved, because the test got " + fault.detail() + ". Try again later.");
    }
    settings.folders().key().save(key);

    requests.add(LocalDate.ofInstant(clock.instant(), UTC), 1, Integer.MAX_VALUE);
    call.redirect("/");
  }

  /** Fetches missing details, and asks OMDb for the rows that the index alone could not find. */
  void fetchDetails(Call call) {
    settings.requireKey();
    refreshes.start(refreshes.countLackingDetails(), List.of());
    retries.renewThoseWithoutDetails();
    countedAt = Instant.MIN;
    call.redirect("/");
  }
}
