package cineload.film;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A work with its details. Routes see it as the body: {@code ${body.imdbRating}}. */
public record Film(
    String imdbId,
    String title,
    @Nullable Integer year,
    @Nullable Integer endYear,
    @Nullable String type,
    @JsonSerialize(using = ToStringSerializer.class) @Nullable LocalDate releaseDate,
    @Nullable String rated,
    @Nullable Integer runTime,
    @Nullable String genre,
    @Nullable String director,
    @Nullable String writer,
    @Nullable String cast,
    @Nullable String plot,
    @Nullable String language,
    @Nullable String country,
    @Nullable String awards,
    @Nullable String poster,
    @Nullable Double imdbRating,
    @Nullable Integer imdbVotes,
    @Nullable Integer metascore,
    @Nullable Integer rottenTomatoes,
    @Nullable Long boxOffice,
    @JsonSerialize(using = ToStringSerializer.class) @Nullable LocalDate dvdDate,
    @Nullable String production,
    @Nullable String website,
    @Nullable Integer totalSeasons,
    @Nullable String seriesId,
    @Nullable Integer season,
    @Nullable Integer episode,
    @Nullable String originalName,
    @Nullable String localName,
    @JsonSerialize(using = ToStringSerializer.class) Instant fetchedAt) {

  /** The title that OMDb gives to a record that duplicates another record. */
  public static final String DUPLICATE = "#DUPE#";

  /** Creates a film that has only the fields that the title index provides. */
  public static Film outline(
      String imdbId,
      String title,
      String originalName,
      @Nullable Integer year,
      @Nullable Integer endYear,
      Kind kind,
      @Nullable Integer runTime,
      @Nullable String genre,
      @Nullable Double rating,
      @Nullable Integer votes,
      Instant asOf) {
    return new Film(
        imdbId,
        title,
        year,
        endYear,
        kind.word(),
        null,
        null,
        runTime,
        genre,
        null,
        null,
        null,
        null,
        null,
        null,
        null,
        null,
        rating,
        votes,
        null,
        null,
        null,
        null,
        null,
        null,
        null,
        null,
        null,
        null,
        originalName,
        null,
        asOf);
  }

  /** Returns a copy with the given directors, writers, actors and local name. */
  public Film withCredits(
      @Nullable String directors,
      @Nullable String writers,
      @Nullable String actors,
      @Nullable String local) {
    return new Film(
        imdbId,
        title,
        year,
        endYear,
        type,
        releaseDate,
        rated,
        runTime,
        genre,
        directors,
        writers,
        actors,
        plot,
        language,
        country,
        awards,
        poster,
        imdbRating,
        imdbVotes,
        metascore,
        rottenTomatoes,
        boxOffice,
        dvdDate,
        production,
        website,
        totalSeasons,
        seriesId,
        season,
        episode,
        originalName,
        local,
        fetchedAt);
  }

  /**
   * Returns a copy completed from the index. The index supplies the original and local names, any
   * missing credits, and the rating if its rating is newer.
   */
  public Film completedBy(Film listed) {
    boolean newer =
        listed.imdbVotes != null && (imdbVotes == null || listed.fetchedAt.isAfter(fetchedAt));
    return new Film(
        imdbId,
        title.equals(DUPLICATE) ? listed.title : title,
        year,
        endYear,
        type,
        releaseDate,
        rated,
        runTime,
        genre,
        director == null ? listed.director : director,
        writer == null ? listed.writer : writer,
        cast == null ? listed.cast : cast,
        plot,
        language,
        country,
        awards,
        poster,
        newer ? listed.imdbRating : imdbRating,
        newer ? listed.imdbVotes : imdbVotes,
        metascore,
        rottenTomatoes,
        boxOffice,
        dvdDate,
        production,
        website,
        totalSeasons,
        seriesId,
        season,
        episode,
        listed.originalName,
        listed.localName == null ? localName : listed.localName,
        fetchedAt);
  }

  public Candidate candidate() {
    return new Candidate(imdbId, title, year, type, poster, imdbVotes);
  }

  /** A unique name such as "Heat (1995) tt0113277", safe in file systems and route expressions. */
  public String fileName() {
    String words =
        title
            .replaceAll("['’]", "")
            .replaceAll("[^\\p{L}\\p{M}\\p{N}-]+", " ")
            .replaceFirst("^[ -]*(.{0,50}).*", "$1");
    return (words.strip() + (year == null ? " " : " (" + year + ") ") + imdbId).strip();
  }

  public int votes() {
    return imdbVotes == null ? 0 : imdbVotes;
  }

  /** Whether this work is a film. A work of unknown type counts as a film. */
  @JsonIgnore
  public boolean isMovie() {
    return type == null || is(Kind.MOVIE);
  }

  public boolean is(Kind kind) {
    return kind.word().equals(type);
  }
}
