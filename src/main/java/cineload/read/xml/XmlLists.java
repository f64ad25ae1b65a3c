package cineload.read.xml;

import cineload.film.Kind;
import cineload.problem.Problem;
import cineload.read.stream.Cursor;
import cineload.read.stream.Line;
import cineload.read.stream.LineSource;
import cineload.read.stream.Vocabulary;
import cineload.title.KindWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads XML that has an element for each film, such as a library's export or a feed. */
public final class XmlLists {
  private static final Pattern START =
      Pattern.compile(
          "(?s)\\A(?:\\s++|<!--.*?-->)*+(?:<\\?xml|<!DOCTYPE"
              + " |<(?!(?i:[abiup]|em|strong|span|div|[uo]l|li"
              + "|h\\d|details|img|center)\\b)[\\w.:-]+(?:\\s[^<>]*)?>\\s*<[\\w!])");

  private final Xml xml;
  private final Map<String, List<String>> places;
  private final Vocabulary vocabulary;
  private final List<String> path = new ArrayList<>(List.of(""));
  private int rows;

  private XmlLists(Xml xml, Map<String, List<String>> places, Vocabulary vocabulary) {
    this.xml = xml;
    this.places = places;
    this.vocabulary = vocabulary;
  }

  public static boolean recognises(String head) {
    return START.matcher(head).find();
  }

  /** Reads the films, using the encoding that the file declares. */
  public static LineSource read(Path file, Vocabulary vocabulary) throws IOException {
    Map<String, List<String>> places = new LinkedHashMap<>();
    String encoding;
    try (Xml xml = new Xml(Files.newInputStream(file))) {
      encoding = xml.encoding();
      XmlPath.survey(xml, vocabulary)
          .films()
          .forEach((path, place) -> places.put(path, place.knownFields()));
    }
    if (places.isEmpty()) {
      throw Problem.noList(
          "No element of this XML has a film's title or IMDb id. If one has it under another name,"
              + " give that name with --title-column (for watch: CINELOAD_TITLE_COLUMN).");
    }
    return new LineSource(
        "XML, the elements at %s, %s".formatted(String.join(" and ", places.keySet()), encoding),
        () -> {
          Xml xml = new Xml(Files.newInputStream(file));
          return Cursor.of(new XmlLists(xml, places, vocabulary)::next, xml);
        });
  }

  private @Nullable Line next() {
    while (xml.nextIn(0)) {
      path.subList(xml.depth(), path.size()).clear();
      path.add(XmlFields.name(xml));
      List<String> known = places.get(String.join("/", path));
      if (known != null) {
        return row(known);
      }
    }
    return null;
  }

  private Line row(List<String> known) {
    boolean isSeries = KindWords.named(xml.name()) == Kind.SERIES;
    Map<String, String> cells = XmlFields.of(xml, vocabulary);
    // Add missing fields as empty, so that a post with no film title is not read by its own title.
    known.forEach(field -> cells.putIfAbsent(field, ""));
    if (isSeries) {
      cells.putIfAbsent("type", Kind.SERIES.word());
    }
    return Line.of(++rows, cells);
  }
}
