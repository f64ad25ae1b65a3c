package cineload.read.xml;

import cineload.read.stream.FilmLikelihood;
import cineload.read.stream.Limits;
import cineload.read.stream.SizeBudget;
import cineload.read.stream.Vocabulary;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A path in the tree of an XML file, with a summary of all the elements at that path. */
final class XmlPath {
  private static final Pattern RECORD =
      Pattern.compile("(?i)movie|film|item|entry|video|tvshow|show|dvd|row|record");
  private static final int DEEPEST = 8;

  private final String name;
  private final Map<String, XmlPath> inner = new LinkedHashMap<>();
  private final Set<String> fields = new LinkedHashSet<>();
  private final Vocabulary vocabulary;
  private final SizeBudget budget;
  private boolean hasText;
  private long lastParent = -1;
  private long count;
  private boolean repeats;
  private boolean holdsFilms;

  private XmlPath(String name, Vocabulary vocabulary, SizeBudget budget) {
    this.name = name;
    this.vocabulary = vocabulary;
    this.budget = budget;
    budget.spend(400L + name.length());
  }

  /** Reads a whole document, marks the paths that hold films, and returns the root's parent. */
  static XmlPath survey(Xml xml, Vocabulary vocabulary) {
    XmlPath top =
        new XmlPath("", vocabulary, new SizeBudget("The outline of the XML", 4 * Limits.MB));
    top.see(xml);
    List<XmlPath> found = top.candidates();
    boolean named = found.stream().anyMatch(XmlPath::isRecord);
    found.forEach(place -> place.holdsFilms = !named || place.isRecord());
    return top;
  }

  private void see(Xml xml) {
    count++;
    StringBuilder text = new StringBuilder();
    for (int own = xml.depth(); xml.nextIn(own, text); text.setLength(0)) {
      if (own >= DEEPEST) {
        xml.text();
        continue;
      }
      XmlPath place =
          inner.computeIfAbsent(XmlFields.name(xml), key -> new XmlPath(key, vocabulary, budget));
      place.repeats |= place.lastParent == count;
      place.lastParent = count;
      if (place.name.equals(xml.name())) {
        xml.attributes().keySet().forEach(place::addField);
      }
      place.see(xml);
    }
    hasText |= !StringUtils.isBlank(text);
  }

  private void addField(String field) {
    if (fields.add(field)) {
      budget.spend(100L + field.length());
    }
  }

  /** The fields of this path's elements that help to identify a film. */
  List<String> knownFields() {
    Stream<String> leaves =
        inner.values().stream().filter(place -> place.hasText).map(place -> place.name);
    return Stream.concat(fields.stream(), leaves).filter(vocabulary::knows).distinct().toList();
  }

  /** The outermost paths that could hold films, skipping those that only wrap a list of films. */
  private List<XmlPath> candidates() {
    List<XmlPath> below =
        inner.values().stream().flatMap(place -> place.candidates().stream()).toList();
    List<String> known = knownFields();
    FilmLikelihood likelihood = vocabulary.likelihood(known);
    boolean isTitle =
        hasText
            && inner.isEmpty()
            && (repeats || !known.isEmpty())
            && (isRecord()
                || (repeats && vocabulary.likelihood(List.of(name)) == FilmLikelihood.FILMS));
    boolean isFilm =
        isRecord()
            ? likelihood != FilmLikelihood.NONE
            : likelihood == FilmLikelihood.FILMS && (count > 1 || vocabulary.isFilmAlone(known));
    boolean isList =
        isRecord()
            ? count == 1
                && below.stream().anyMatch(place -> place.isRecord() && place.repeats)
                && !vocabulary.isFilmAlone(known)
            : below.stream().anyMatch(place -> place.isRecord() || (count == 1 && place.repeats));
    return (isFilm || isTitle) && !isList ? List.of(this) : below;
  }

  private boolean isRecord() {
    return RECORD.matcher(name).matches();
  }

  /** The nodes at or below this one that hold films, keyed by relative path. */
  Map<String, XmlPath> films() {
    Map<String, XmlPath> films = new LinkedHashMap<>();
    if (holdsFilms) {
      films.put("", this);
    }
    inner.forEach(
        (child, place) ->
            place.films().forEach((path, found) -> films.put("/" + child + path, found)));
    return films;
  }
}
