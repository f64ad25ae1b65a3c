package cineload.config;

import cineload.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The OMDb key that was entered on the page. It counts only while the settings have none. */
public record KeyFile(Path path) {
  String read() {
    try {
      return Files.exists(path) ? Files.readString(path).strip() : "";
    } catch (IOException e) {
      throw Problem.usage("Cannot read the OMDb key in " + path + ". " + Problem.describe(e));
    }
  }

  /** Only the owner can read the file, as with every temporary file that Java makes. */
  public void save(String key) throws IOException {
    Path draft = Files.createTempFile(path.getParent(), ".key", null);
    AtomicFiles.publish(Files.writeString(draft, key + "\n"), path);
  }
}
