package cineload.read.paths;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cineload.problem.Problem;
import cineload.title.VideoPath;
import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Lists the video files below a folder. It opens only .nfo files, and changes nothing. */
public final class VideoFolder {
  /** Hidden files, and the folders in which systems keep thumbnails and deleted files. */
  private static final Pattern HIDDEN =
      Pattern.compile(
          "(?is)\\..*|@eaDir|@Recycle|#recycle|#snapshot|\\$RECYCLE\\.BIN|System Volume"
              + " Information|lost\\+found");

  private static final Pattern OWN_ID =
      Pattern.compile("(?i)<(?:uniqueid[^>]*imdb[^>]*|imdb_?id|id)>\\s*(tt\\d{7,10})");
  private static final Pattern ANY_ID = Pattern.compile("(?<![a-z\\d])tt\\d{7,10}(?!\\d)");
  private static final int NFO_BYTES = 200_000;

  /**
   * What a scan found.
   *
   * @param list a JSON file of the videos' paths and sizes, which the caller deletes
   * @param name the folder's full path, which is the name of its list
   * @param unread the folders that could not be read
   */
  public record Scan(Path list, String name, List<String> unread) {}

  private final JsonGenerator out;
  private final Set<Object> visited = new HashSet<>();
  private final List<String> unread = new ArrayList<>();

  /** Links to folders are followed last, so that a folder is listed under its real path. */
  private final Deque<Path> linkedFolders = new ArrayDeque<>();

  private int videos;

  private VideoFolder(JsonGenerator out) {
    this.out = out;
  }

  /** Refuses a folder with no videos, since a disk that is not mounted would empty its list. */
  public static Scan scan(Path folder, Path scratch) throws IOException {
    Path root = folder.toAbsolutePath().normalize();
    Path list = Files.createTempFile(scratch, "cineload", ".json");
    VideoFolder scan;
    try (JsonGenerator out = new JsonFactory().createGenerator(list.toFile(), JsonEncoding.UTF8)) {
      scan = new VideoFolder(out.setHighestNonEscapedChar(Byte.MAX_VALUE));
      out.writeStartArray();
      for (Path next = root; next != null; next = scan.linkedFolders.poll()) {
        scan.list(next);
      }
      out.writeEndArray();
    }
    if (scan.videos == 0) {
      Files.delete(list);
      throw Problem.noList(
          scan.unread.contains(text(root))
              ? "The folder may not be read."
              : "There is no video file below this folder. Is its disk mounted? To load lists, name"
                  + " the files.");
    }
    return new Scan(list, text(root), scan.unread);
  }

  private void list(Path folder) throws IOException {
    List<Path> entries;
    try (Stream<Path> all = Files.list(folder)) {
      Object key = Files.readAttributes(folder, BasicFileAttributes.class).fileKey();
      if (!visited.add(key == null ? folder.toRealPath() : key)) {
        return;
      }
      entries = all.filter(entry -> !HIDDEN.matcher(name(entry)).matches()).sorted().toList();
    } catch (IOException | UncheckedIOException e) {
      unread.add(text(folder));
      return;
    }
    Map<String, Path> nfos = new HashMap<>();
    entries.stream()
        .filter(entry -> Strings.CI.endsWith(name(entry), ".nfo"))
        .forEach(nfo -> nfos.put(baseName(nfo), nfo));
    boolean oneFilm = !nfos.isEmpty() && entries.stream().filter(VideoFolder::isFilm).count() == 1;
    for (Path entry : entries) {
      BasicFileAttributes found;
      try {
        found = Files.readAttributes(entry, BasicFileAttributes.class);
      } catch (IOException e) {
        // Ignore a broken link, but report a folder that can be listed and not entered.
        if (!Files.isSymbolicLink(entry) && !unread.contains(text(folder))) {
          unread.add(text(folder));
        }
        continue;
      }
      if (found.isDirectory() && Files.isSymbolicLink(entry)) {
        linkedFolders.add(entry);
      } else if (found.isDirectory()) {
        list(entry);
      } else if (found.isRegularFile() && VideoPath.isVideoFile(name(entry))) {
        // A .nfo with another name may belong to another film, so it must not overrule a file name
        // that has a year.
        boolean dated = name(entry).matches(".+\\b(19|20)\\d\\d\\b.*");
        Path shared =
            nfos.size() == 1 && !dated ? nfos.values().iterator().next() : nfos.get("movie");
        write(entry, found.size(), nfos.getOrDefault(baseName(entry), oneFilm ? shared : null));
      }
    }
  }

  private void write(Path video, long size, @Nullable Path nfo) throws IOException {
    videos++;
    out.writeStartObject();
    out.writeStringField("path", text(video));
    out.writeNumberField("size", size);
    Optional<String> id = nfo != null && isFilm(video) ? imdbId(nfo) : Optional.empty();
    if (id.isPresent()) {
      out.writeStringField("imdb_id", id.get());
    }
    out.writeEndObject();
  }

  /** False for extras and episodes, whose .nfo has the id of the main film or of the episode. */
  private static boolean isFilm(Path file) {
    return VideoPath.isVideoFile(name(file))
        && VideoPath.parse(text(file))
            .filter(path -> !path.isExtra() && !path.isEpisode())
            .isPresent();
  }

  /** The id that a media centre has tagged as the film's, or else the only one in the text. */
  private static Optional<String> imdbId(Path nfo) {
    String text;
    try (InputStream in =
        Files.isRegularFile(nfo) ? Files.newInputStream(nfo) : InputStream.nullInputStream()) {
      text = new String(in.readNBytes(NFO_BYTES), ISO_8859_1).replace("\0", "");
    } catch (IOException unreadable) {
      return Optional.empty();
    }
    Matcher own = OWN_ID.matcher(text);
    List<String> all =
        own.find()
            ? List.of(own.group(1))
            : ANY_ID.matcher(text).results().map(MatchResult::group).distinct().toList();
    return all.size() == 1 && !text.contains("<episodedetails")
        ? Optional.of(all.get(0))
        : Optional.empty();
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }

  private static String baseName(Path file) {
    return StringUtils.substringBeforeLast(name(file), ".").toLowerCase(Locale.ROOT);
  }

  /** The path as text. Without a locale, as under cron, Java garbles a name but not its URI. */
  private static String text(Path file) {
    return file.toString().indexOf('\uFFFD') < 0
        ? file.toString()
        : StringUtils.stripEnd(file.toUri().getPath(), "/");
  }
}
