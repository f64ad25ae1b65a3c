package cineload.output;

import cineload.library.Catalogue;
import cineload.library.Export;
import cineload.library.FilmQuery;
import cineload.library.Letterboxd;
import cineload.library.LibrarySheets;
import cineload.library.Radarr;
import cineload.library.Sheet;
import java.io.IOException;
import java.io.OutputStream;

/** The formats in which the library's films can be written. */
public enum ExportFormat {
  CSV("CSV", "csv", "text/csv"),
  XLSX("Excel", "xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
  JSONL("JSON Lines", "jsonl", "application/x-ndjson"),
  VIEWINGS("Viewings", "csv", "text/csv"),
  LETTERBOXD("For Letterboxd", "csv", "text/csv"),
  RADARR("For Radarr", "json", "application/json");

  public final String label;
  public final String extension;
  public final String mediaType;

  ExportFormat(String label, String extension, String mediaType) {
    this.label = label;
    this.extension = extension;
    this.mediaType = mediaType;
  }

  /** Writes a sheet as CSV. */
  @FunctionalInterface
  public interface CsvWriter {
    void write(Sheet sheet, OutputStream out) throws IOException;
  }

  /** Whether the format can hold any table, rather than one fixed set of columns. */
  public boolean isTable() {
    return this == CSV || this == XLSX || this == JSONL;
  }

  public void write(Sheet sheet, CsvWriter csv, OutputStream out) throws IOException {
    switch (this) {
      case XLSX -> Export.xlsx(sheet, out);
      case JSONL -> Export.jsonLines(sheet, out);
      default -> csv.write(sheet, out);
    }
  }

  public void write(Catalogue catalogue, FilmQuery query, CsvWriter csv, OutputStream out)
      throws IOException {
    switch (this) {
      case LETTERBOXD -> Letterboxd.write(catalogue, query, out);
      case RADARR -> Radarr.write(catalogue, query, out);
      case VIEWINGS -> csv.write(LibrarySheets.viewings(catalogue, query), out);
      default -> write(LibrarySheets.films(catalogue, query), csv, out);
    }
  }
}
