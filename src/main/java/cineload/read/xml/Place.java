package cineload.read.xml;

import cineload.read.stream.Budget;
import cineload.read.stream.Claim;
import cineload.read.stream.Limits;
import cineload.read.stream.Vocabulary;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A place in the tree of an XML file, with what all the elements there have shown. */
final class Place {
  private static final Pattern RECORD =
      Pattern.compile("(?i)movie|film|item|entry|video|tvshow|show|dvd|row|record");
  private static final int DEEPEST = 8;

  private final String name;
  private final Map<String, Place> inner = new LinkedHashMap<>();
  private final Set<String> fields = new LinkedHashSet<>();
  private final Vocabulary vocabulary;
  private final Budget budget;
  private boolean hasText;
  private long lastParent = -1;
  private long count;
  private boolean repeats;
  private boolean holdsFilms;

  private Place(String name, Vocabulary vocabulary, Budget budget) {
    this.name = name;
    this.vocabulary = vocabulary;
    this.budget = budget;
    budget.spend(400L + name.length());
  }

  /** Reads a whole document, and gives the place above its root with the films' places marked. */
  static Place survey(Xml xml, Vocabulary vocabulary) {
    Place top = new Place("", vocabulary, new Budget("The outline of the XML", 4 * Limits.MB));
    top.see(xml);
    List<Place> found = top.candidates();
    boolean named = found.stream().anyMatch(Place::isRecord);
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
      Place place =
          inner.computeIfAbsent(XmlFields.name(xml), key -> new Place(key, vocabulary, budget));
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

  /** The fields of the elements here that say which film is meant. */
  List<String> knownFields() {
    Stream<String> leaves =
        inner.values().stream().filter(place -> place.hasText).map(place -> place.name);
    return Stream.concat(fields.stream(), leaves).filter(vocabulary::knows).distinct().toList();
  }

  /** The outermost places that could hold films, unless they only hold a list that does. */
  private List<Place> candidates() {
    List<Place> below =
        inner.values().stream().flatMap(place -> place.candidates().stream()).toList();
    List<String> known = knownFields();
    Claim claim = vocabulary.claim(known);
    boolean isTitle =
        hasText
            && inner.isEmpty()
            && (repeats || !known.isEmpty())
            && (isRecord() || (repeats && vocabulary.claim(List.of(name)) == Claim.FILMS));
    boolean isFilm =
        isRecord()
            ? claim != Claim.NONE
            : claim == Claim.FILMS && (count > 1 || vocabulary.isFilmAlone(known));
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

  /** The places at or below this one that hold films, by their paths. */
  Map<String, Place> films() {
    Map<String, Place> films = new LinkedHashMap<>();
    if (holdsFilms) {
      films.put("", this);
    }
    inner.forEach(
        (child, place) ->
            place.films().forEach((path, found) -> films.put("/" + child + path, found)));
    return films;
  }
}
