package cineload.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.db.Sql;
import cineload.imports.Entry;
import cineload.imports.RowFilter;
import java.net.URLEncoder;
import org.apache.commons.lang3.StringUtils;

/** Where a person is in the review of an import. All of it is in the address. */
public record Place(int id, RowFilter filter, String words, int from) {
  static Place of(Call call) {
    return new Place(
        call.id(),
        call.choice("show", RowFilter.REVIEW),
        StringUtils.left(call.text("q"), 100),
        call.number("from", 0));
  }

  Place at(int line) {
    return new Place(id, filter, words, line);
  }

  Place at(Entry row) {
    return new Place(row.importId(), filter, words, row.row().line());
  }

  public String show() {
    return Sql.word(filter);
  }

  public String query() {
    return "?show="
        + show()
        + (words.isEmpty() ? "" : "&q=" + URLEncoder.encode(words, UTF_8))
        + "&from="
        + from;
  }

  String link() {
    return "/review/" + id + query();
  }
}
