package cineload.match;

import cineload.film.Kind;
import cineload.title.Question;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A question with the index's verdict on it and the settings that apply to its lookup.
 *
 * @param indexVerdict the index's verdict; null if there is no index or the row's type is episode
 * @param details whether OMDb may be asked
 */
public record PreparedQuestion(
    Question question, @Nullable IndexVerdict indexVerdict, Namesakes namesakes, boolean details) {
  public static PreparedQuestion of(
      Question question,
      Optional<? extends TitleIndex> index,
      Namesakes namesakes,
      boolean details) {
    // The index leaves episodes out.
    IndexVerdict indexVerdict =
        index
            .filter(any -> question.kind() != Kind.EPISODE)
            .map(titles -> IndexVerdict.of(question, titles, namesakes))
            .orElse(null);
    return new PreparedQuestion(question, indexVerdict, namesakes, details);
  }

  Consulted consulted() {
    return !details ? Consulted.INDEX : indexVerdict == null ? Consulted.OMDB : Consulted.BOTH;
  }
}
