package cineload.config;

import cineload.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file with the OMDb key that was entered on the web page. A key in the settings wins. */
public record KeyFile(Path path) {
  String read() {
    try {
      return Files.exists(path) ? Files.readString(path).strip() : "";
    } catch (IOException e) {
      throw Problem.usage("Cannot read the OMDb key in " + path + ". " + Problem.describe(e));
    }
  }

  /** Saves the key. Only the owner can read the file, because it is created as a temporary file. */
  public void save(String key) throws IOException {
    Path draft = Files.createTempFile(path.getParent(), ".key", null);
    AtomicFiles.publish(Files.writeString(draft, key + "\n"), path);
  }
}
