package cineload.read;

import cineload.match.TitleIndex;
import cineload.problem.Problem;
import cineload.read.choice.ReadOptions;
import cineload.read.choice.Roles;
import cineload.read.diary.Diary;
import cineload.read.source.Sources;
import cineload.title.TitleStyle;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.io.FileUtils;

/**
 * Reads submitted files and messages.
 *
 * @param usual the options that the settings give for every list
 * @param sources called again for each file, so that the user can add a source at any time
 * @param zone the user's time zone, which decides the day of a viewing
 */
public record ListReader(
    ReadOptions usual,
    Supplier<Sources> sources,
    Supplier<Optional<TitleIndex>> index,
    ZoneId zone) {
  /**
   * A file to read.
   *
   * @param converted whether the file's name does not tell its format, as after a conversion
   * @param chosen the options given for this file, which must have the columns that they name
   * @param earlier the options given for earlier versions, which apply where they still fit
   */
  public record Request(String name, boolean converted, ReadOptions chosen, ReadOptions earlier) {}

  /** Reads and checks all of a file. A {@link Problem} says why it is refused. */
  public UnpackedFile open(InputStream content, Request request, Path scratch) throws IOException {
    ReadOptions chosen = request.earlier.overriddenBy(request.chosen);
    KnownColumns known =
        new KnownColumns(
            usual.overriddenBy(chosen), sources.get(), index.get().map(ColumnVote::new));
    Path folder = Files.createTempDirectory(scratch, "cineload");
    boolean opened = false;
    try {
      UnpackedFile unpacked = new UnpackedFile(folder, content, known, chosen, zone);
      unpacked.read(request.name, request.converted ? "" : request.name);
      check(
          unpacked.lists().stream().filter(list -> !list.isCorrections()).toList(),
          unpacked,
          request);
      opened = true;
      return unpacked;
    } catch (CharacterCodingException e) {
      throw Problem.badFile(
          "The file's encoding is unclear or mixed. Save it as UTF-8, or name the right one, as in"
              + " --encoding windows-1250.");
    } catch (UncheckedIOException | Problem e) {
      throw e;
    } catch (RuntimeException e) {
      throw new Problem(
          Problem.Cause.BAD_FILE, "The file cannot be read: " + Problem.describe(e), e);
    } finally {
      if (!opened) {
        FileUtils.deleteQuietly(folder.toFile());
      }
    }
  }

  private static void check(List<SurveyedList> lists, UnpackedFile unpacked, Request request) {
    // A file without rows is usually a failed export, and loading it would empty its list.
    if (lists.size() == unpacked.lists().size()
        && lists.stream().allMatch(list -> list.size() == 0)) {
      throw Problem.noList("The file has no rows.");
    }
    List<String> header =
        lists.stream().flatMap(list -> list.layout().header().stream()).distinct().toList();
    boolean typed = lists.stream().anyMatch(list -> list.layout().style() == TitleStyle.TYPED);
    for (String column : lists.isEmpty() ? List.<String>of() : request.chosen.columns()) {
      if (Roles.find(column, header).isEmpty()
          && !(typed && Roles.find(column, Diary.NOTES).isPresent())) {
        throw Problem.noList(
            "There is no column \"%s\". Columns seen: %s."
                .formatted(column, String.join(", ", header)));
      }
    }
  }

  /** Creates a reader for the messages of a stream. The reader is not thread-safe. */
  public Messages messages(String streamName) {
    return new Messages(streamName, usual, sources.get(), zone);
  }
}
