package cineload.read.diary;

import static java.util.Objects.requireNonNullElse;

import cineload.read.choice.DayOrder;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a list writes its dates.
 *
 * @param order null if the list does not show the order
 * @param yearInDoubt whether a two-digit year may stand first, which makes such dates unreadable
 * @param writtenIn the time zone of the list's times; null if they are local unless marked as UTC
 * @param localZone the user's time zone
 */
public record DayFormat(
    @Nullable DayOrder order, boolean yearInDoubt, @Nullable String writtenIn, String localZone) {
  static final DayFormat PLAIN = new DayFormat(null, false, null, "UTC");

  private static final Pattern TIME =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d)(:\\d\\d)?(?:\\.\\d+)?"
              + " ?(Z|UTC|GMT|\\+00:?00)?");

  /** Seconds or milliseconds since 1970, from 2001 on. */
  private static final Pattern EPOCH = Pattern.compile("([12]\\d{9})(?:\\d{3}|\\.\\d+)?");

  /** The dates in a cell, in the user's time zone. */
  List<LocalDate> in(String cell) {
    return WrittenDay.in(withLocalDay(cell)).stream()
        .filter(day -> !yearInDoubt || day.shortYearFirst().isEmpty())
        .flatMap(day -> day.read(order).stream())
        .toList();
  }

  /** Converts a timestamp to its date in the user's zone. Any other cell is left unchanged. */
  String withLocalDay(String cell) {
    if (cell.length() < 10 || cell.startsWith("1970-01-01")) {
      return cell;
    }
    Matcher epoch = EPOCH.matcher(cell);
    if (epoch.matches()) {
      return local(Instant.ofEpochSecond(Long.parseLong(epoch.group(1))));
    }
    Matcher time = TIME.matcher(cell);
    if (!time.matches()) {
      return cell;
    }
    // Programs write a date without a time as midnight UTC, which must not be shifted.
    boolean midnight =
        time.group(2).equals("00:00") && ":00".equals(requireNonNullElse(time.group(3), ":00"));
    String zone = time.group(4) != null && (writtenIn != null || !midnight) ? "UTC" : writtenIn;
    try {
      return zone == null
          ? cell
          : local(
              LocalDateTime.parse(time.group(1) + "T" + time.group(2))
                  .atZone(ZoneId.of(zone))
                  .toInstant());
    } catch (DateTimeException noSuchTime) {
      return cell;
    }
  }

  private String local(Instant time) {
    return LocalDate.ofInstant(time, ZoneId.of(localZone)).toString();
  }
}
