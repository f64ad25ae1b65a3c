package cineload.read.xml;

import cineload.film.ImdbId;
import cineload.read.stream.FilmLikelihood;
import cineload.read.stream.Limits;
import cineload.read.stream.Vocabulary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Turns an element into cells. What is nested in it becomes a column such as "actor.name". */
final class XmlFields {
  /** Repeated elements, such as actors, share a cell up to this length. */
  private static final int JOINED_CHARS = 2000;

  private static final Pattern ALL_PURPOSE = Pattern.compile("(?i)field|column|col|property");
  private static final Pattern ID = Pattern.compile("(?i)(unique)?id");

  private final Xml xml;
  private final Vocabulary vocabulary;
  private final Map<String, String> cells = new LinkedHashMap<>();
  private int length;

  private XmlFields(Xml xml, Vocabulary vocabulary) {
    this.xml = xml;
    this.vocabulary = vocabulary;
  }

  /** Reads the current element to its end. */
  static Map<String, String> of(Xml xml, Vocabulary vocabulary) {
    XmlFields fields = new XmlFields(xml, vocabulary);
    String text = fields.content("");
    if (!text.isEmpty()) {
      fields.put(
          vocabulary.likelihood(List.copyOf(fields.cells.keySet())) == FilmLikelihood.NONE
              ? "title"
              : "text",
          text);
    }
    return fields.cells;
  }

  /** The element's name, or the name in its attributes, as in {@code <field name="year">}. */
  static String name(Xml xml) {
    String name = xml.name();
    if (ALL_PURPOSE.matcher(name).matches() && !xml.attribute("name").isEmpty()) {
      return StringUtils.left(xml.attribute("name"), 200);
    }
    String site =
        ID.matcher(name).matches() ? xml.attribute("type") + xml.attribute("moviedb") : "";
    return site.isEmpty() ? name : "id." + StringUtils.left(site, 200);
  }

  private String content(String prefix) {
    xml.attributes().forEach((name, value) -> put(prefix + name, value));
    StringBuilder text = new StringBuilder();
    for (int own = xml.depth(); xml.nextIn(own, text); ) {
      String name = prefix + name(xml);
      if (!name(xml).equals(xml.name())) {
        put(name, xml.text().strip());
      } else {
        String address = xml.attribute("href");
        // A further title in English gets its own column, since OMDb knows the English titles.
        boolean english = cells.containsKey(name) && isEnglish() && vocabulary.knows(name + ".en");
        put(
            english ? name + ".en" : name,
            StringUtils.defaultIfEmpty(content(name + "."), address));
      }
    }
    return text.toString().strip();
  }

  private boolean isEnglish() {
    return xml.attributes().entrySet().stream()
        .anyMatch(
            each ->
                each.getKey().matches("(?i)(xml:)?lang(uage)?")
                    && each.getValue().matches("(?i)en(g|glish|[-_]\\w+)?"));
  }

  private void put(String name, String value) {
    if (value.isEmpty() || length > Limits.ROW_CHARS || cells.size() > Limits.COLUMNS) {
      return;
    }
    String earlier = cells.get(name);
    // Of several titles or years, the first counts.
    String column =
        earlier != null && vocabulary.knows(name) && ImdbId.find(value).isEmpty()
            ? name + ".more"
            : name;
    earlier = cells.get(column);
    if (earlier == null || earlier.length() < JOINED_CHARS) {
      cells.put(column, earlier == null ? value : earlier + ", " + value);
      length += value.length() + (earlier == null ? column.length() : 2);
    }
  }
}
