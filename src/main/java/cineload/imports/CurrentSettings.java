package cineload.imports;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.db.Sql;
import cineload.match.Namesakes;
import cineload.match.TitleIndex;
import cineload.provider.index.IndexFolder;
import cineload.read.ListReader;
import cineload.read.choice.ReadOptions;
import cineload.read.source.Sources;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import org.apache.commons.lang3.EnumUtils;

/** The settings that this process applies to new imports and corrections. */
public record CurrentSettings(Settings settings, IndexFolder index, Clock clock) {
  public MatchSettings matching() {
    return new MatchSettings(
        Sql.constant(Namesakes.class, settings.text(Setting.CINELOAD_NAMESAKES).replace('-', '_')),
        settings.wantsDetails() && !usesIndexForLackOfKey(),
        clock.instant().minus(settings.missLifetime()).toEpochMilli());
  }

  /** A setting such as CINELOAD_TITLE_COLUMN applies the read option of that name to every list. */
  public ListReader reader() {
    return new ListReader(
        ReadOptions.of(
            option ->
                Optional.ofNullable(EnumUtils.getEnum(Setting.class, "CINELOAD_" + option.name()))
                    .map(settings::text)
                    .orElse("")),
        () -> Sources.withOwn(settings.sourcesFolder()),
        () -> index.current().map(TitleIndex.class::cast),
        clock.getZone());
  }

  public boolean usesIndexForLackOfKey() {
    return settings.lacksKey() && index.builtAt().isPresent();
  }

  /** Whether there is neither a key nor an index, so that nothing can be looked up. */
  public boolean needsKey() {
    return settings.lacksKey() && index.builtAt().isEmpty();
  }

  /** A new list tries old misses again, and also every question that failed or was skipped. */
  public Expiry forNewList() {
    return forOldMisses().and(new Expiry(0, 0, clock.millis(), 0));
  }

  /** Expires the misses that are too old, or that were decided before the index was built. */
  public Expiry forOldMisses() {
    return forNewIndex()
        .and(new Expiry(matching().details() ? matching().answersSince() : 0, 0, 0, 0));
  }

  public Expiry forNewIndex() {
    return new Expiry(0, index.builtAt().orElse(Instant.EPOCH).toEpochMilli(), 0, 0);
  }
}
