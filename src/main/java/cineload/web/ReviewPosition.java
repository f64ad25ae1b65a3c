package cineload.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.db.Sql;
import cineload.imports.Entry;
import cineload.imports.RowFilter;
import java.net.URLEncoder;
import org.apache.commons.lang3.StringUtils;

/** The user's position in the review of an import. All of it is kept in the URL. */
public record ReviewPosition(int id, RowFilter filter, String words, int from) {
  static ReviewPosition of(Call call) {
    return new ReviewPosition(
        call.id(),
        call.choice("show", RowFilter.REVIEW),
        StringUtils.left(call.text("q"), 100),
        call.number("from", 0));
  }

  ReviewPosition at(int line) {
    return new ReviewPosition(id, filter, words, line);
  }

  ReviewPosition at(Entry row) {
    return new ReviewPosition(row.importId(), filter, words, row.row().line());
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
