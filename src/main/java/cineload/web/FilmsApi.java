package cineload.web;

import cineload.config.Folders;
import cineload.db.Sql;
import cineload.film.Credits;
import cineload.film.Film;
import cineload.film.ImdbId;
import cineload.library.Catalogue;
import cineload.library.Export;
import cineload.library.FilmQuery;
import cineload.library.MyFilm;
import cineload.library.Radarr;
import cineload.output.ExportFormat;
import cineload.problem.Problem;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;

/** The JSON API for films. Its filters are those of the catalogue's page. */
public record FilmsApi(Catalogue catalogue, Folders folders) {
  private static final int FILMS = 100;

  /** A film with all that is known of it. */
  public record Details(
      @JsonUnwrapped MyFilm mine,
      List<String> genres,
      List<String> directors,
      List<String> writers,
      List<String> actors,
      List<Catalogue.Appearance> rows) {}

  void list(Call call) {
    Catalogue.Found found = catalogue.find(call.filters("limit", "offset"));
    List<MyFilm> films =
        found.films(Math.min(10 * FILMS, call.number("limit", FILMS)), call.number("offset", 0));
    call.response().putHeader("X-Total-Count", Integer.toString(found.count()));
    call.response()
        .putHeader(
            "X-Missing-Rows",
            Long.toString(
                catalogue.missingRows().stream().mapToLong(rows -> rows.counts().total()).sum()));
    call.json(200, films);
  }

  void show(Call call) {
    call.json(200, details(call).orElseThrow(FilmsApi::notInLibrary));
  }

  void radarr(Call call) throws IOException {
    FilmQuery query = call.filters("secret");
    call.stream("application/json", folders, out -> Radarr.write(catalogue, query, out));
  }

  void radarrAddress(Call call, RadarrAddress address) {
    catalogue.find(call.filters()); // It refuses filters that Radarr's request would fail on.
    call.send(200, "text/plain", address.forFilters(call.context().request()) + "\n");
  }

  static Problem notInLibrary() {
    return new Problem(Problem.Cause.UNKNOWN, "There is no such film in the library.");
  }

  Optional<Details> details(Call call) {
    return catalogue.withIds(ImdbId.find(call.text("id")).stream().toList()).stream()
        .findFirst()
        .map(this::details);
  }

  private Details details(MyFilm mine) {
    Film film = mine.film();
    return new Details(
        mine,
        Credits.split(film.genre()),
        Credits.split(film.director()),
        Credits.split(film.writer()),
        Credits.split(film.cast()),
        catalogue.appearances(film.imdbId()));
  }

  void export(Call call) throws IOException {
    FilmQuery query = call.filters("format");
    ExportFormat format =
        EnumUtils.getEnumIgnoreCase(
            ExportFormat.class, StringUtils.defaultIfEmpty(call.text("format"), "csv"));
    if (format == null) {
      throw Problem.usage("\"format\" must be csv, xlsx, jsonl, viewings, letterboxd or radarr.");
    }
    call.saveAs((format.isTable() ? "films" : Sql.word(format)) + "." + format.extension);
    call.stream(
        format.mediaType,
        folders,
        out -> format.write(catalogue, query, (sheet, csv) -> Export.csv(sheet, ',', csv), out));
  }
}
