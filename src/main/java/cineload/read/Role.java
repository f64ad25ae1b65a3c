package cineload.read;

import cineload.title.Spelling;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The vocabulary of column names. Among roles of one sort, the earlier wins. */
enum Role {
  FILM_TITLE(
      "movietitle titlename filmtitle moviename filmname primarytitle filmtitel titredufilm"
          + " nomdufilm titolodelfilm titolofilm titulodelapelicula titulodofilme nomedofilme"
          + " tytulfilmu titleoffilm titleofmovie nameoffilm nameofmovie"),
  TITLE(
      "title titles titel titre titulo titolo tytul titlu titul nazev tittel название"
          + " film films movie movies filme filmes pelicula peliculas elokuva фильм"
          + " englishtitle deutschertitel titrefrancais seriestitle"),
  NAME("name nom nombre nome naam nazwa namn navn nimi"),
  ORIGINAL_TITLE(
      "originaltitle originalname originaltitel titreoriginal titulooriginal titolooriginale"
          + " origineletitel tytuloryginalny"),
  SERIES_TITLE("show shows series serie showtitle showname seriesname tvshow"),
  YEAR(
      "year yr yearfilm jahr annee ano anno jaar rok ar aar vuosi год releaseyear yearreleased"
          + " yearofrelease titleyear startyear movieyear filmyear releasedyear productionyear"
          + " erscheinungsjahr produktionsjahr anneedesortie anodeestreno annodiuscita"
          + " anodelancamento rokprodukcji"),
  RELEASE_DATE(
      "releasedate released release firstairdate premiered erscheinungsdatum datedesortie"
          + " fechadeestreno datadiuscita datadelancamento"),
  /** Holds ids, perhaps as bare numbers. */
  IMDB_ID(
      "imdbid omdbid const tconst idsimdb imdbtitleid idimdb imdbconst imdbnumber imdbnr imdbcode"),
  /** May hold ids or links to IMDb, or anything else. */
  LINK("imdb imdburl imdblink movieimdblink id titleid url uri link lien enlace"),
  TYPE("type titletype mediatype kind typ tipo"),
  EPISODE("season episode staffel folge saison temporada stagione seasonnumber episodenumber"),
  /** Netflix fills it for trailers and the like. */
  SUPPLEMENT("supplementalvideotype"),
  PROBLEM("cineloadproblem"),
  /** Marks a misses file. */
  CORRECTION("omdbimport"),
  OTHER("");

  /** Objects that JSON nests a film in; "director.name" is no title, but "movie.name" is. */
  private static final Pattern WRAPPERS =
      Pattern.compile("(?i)^((movie|film|show|series|item|media|external_?ids)\\.)+");

  private static final Pattern REMARK = Pattern.compile("[(\\[].*");

  /** Makes "Year (watched)" no year of release. */
  private static final Pattern OF_VIEWING =
      Pattern.compile("(?i)[(\\[]\\s*(watch|seen|view|added|log|bought|rated|gesehen|vu|vist)");

  private static final Map<String, Role> BY_NAME = new HashMap<>();

  static {
    for (Role role : values()) {
      Stream.of(StringUtils.split(role.names)).forEach(name -> BY_NAME.put(name, role));
    }
  }

  private final String names;

  Role(String names) {
    this.names = names;
  }

  static Role of(String column) {
    if (column.length() > 100 || OF_VIEWING.matcher(column).find()) {
      return OTHER;
    }
    String name = REMARK.matcher(WRAPPERS.matcher(column).replaceFirst("")).replaceFirst("");
    return BY_NAME.getOrDefault(Spelling.letters(name), OTHER);
  }

  boolean isTitle() {
    return compareTo(SERIES_TITLE) <= 0;
  }
}
