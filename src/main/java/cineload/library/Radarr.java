package cineload.library;

import cineload.film.Film;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Writes the JSON that Radarr's "StevenLu Custom" list reads. */
public final class Radarr {
  private record Item(
      String title,
      @JsonProperty("imdb_id") String imdbId,
      @JsonProperty("poster_url") @Nullable String poster) {}

  private Radarr() {}

  /** Series are left out, because Radarr handles only films. */
  public static void write(Catalogue catalogue, FilmQuery query, OutputStream out)
      throws IOException {
    JsonGenerator json = new ObjectMapper().createGenerator(out);
    json.writeStartArray();
    catalogue.each(
        query,
        films ->
            films.stream()
                .map(MyFilm::film)
                .filter(Film::isMovie)
                .forEach(
                    film ->
                        Uncheck.accept(
                            json::writePOJO,
                            new Item(film.title(), film.imdbId(), film.poster()))));
    json.writeEndArray();
    json.writeRaw('\n');
    json.flush();
  }
}
