package cineload.web;

import cineload.film.ImdbId;
import cineload.imports.Imports;
import cineload.library.Catalogue;
import cineload.library.FilmQuery;
import cineload.library.MyFilm;
import cineload.provider.index.IndexFolder;
import java.util.List;

/** The pages on which the library is browsed. */
public record LibraryPages(
    Catalogue catalogue, FilmsApi films, Imports imports, IndexFolder index) {
  /** The model of the page of a film that corrections have taken out of the library. */
  public record Replaced(List<FilmCard> films) {}

  void catalogue(Call call) {
    call.page("catalogue", "Catalogue", CataloguePage.of(call, catalogue, imports));
  }

  void film(Call call) {
    films
        .details(call)
        .map(FilmPage::of)
        .ifPresentOrElse(
            film -> call.page("film", film.card().title(), film), () -> replaced(call));
  }

  private void replaced(Call call) {
    List<MyFilm> others = catalogue.replacementsOf(ImdbId.find(call.text("id")).orElse(""));
    if (others.isEmpty()) {
      throw FilmsApi.notInLibrary();
    }
    call.page(
        "replaced",
        "Corrected",
        new Replaced(
            others.stream().map(film -> FilmCard.of(film, FilmQuery.Order.TITLE)).toList()));
  }

  void person(Call call) {
    String name = call.text("name");
    call.page("person", name, PersonPage.of(name, catalogue, index.current()));
  }

  void statistics(Call call) {
    call.page(
        "statistics",
        "Statistics",
        StatisticsPage.of(catalogue.statistics(), catalogue.missingRows()));
  }

  void year(Call call) {
    YearPage page = YearPage.of(call, catalogue);
    call.page("year", page.year() + " in review", page);
  }
}
