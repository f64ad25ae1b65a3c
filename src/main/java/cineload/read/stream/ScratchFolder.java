package cineload.read.stream;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The folder in which a file's parts wait, so that they need no memory. */
public final class ScratchFolder {
  private final Path folder;
  private final SizeBudget unpacked;
  private final SizeBudget spooled;

  /** The size of the file as it was handed in decides how much may be written. */
  public ScratchFolder(Path folder, long fileBytes) {
    this.folder = folder;
    unpacked = new SizeBudget("The unpacked file", Limits.unpackedBytes(fileBytes));
    spooled = new SizeBudget("The text of the cells", Limits.unpackedBytes(fileBytes));
  }

  /** Packed content, which counts towards what the file may unpack to. */
  public InputStream unpacking(InputStream in) {
    return unpacked.meter(in);
  }

  public Path unpack(InputStream in) throws IOException {
    Path file = newFile();
    try (OutputStream out = Files.newOutputStream(file)) {
      unpacking(in).transferTo(out);
    }
    return file;
  }

  public SheetSpool spool(String name) {
    return new SheetSpool(name, this, spooled);
  }

  public Path newFile() throws IOException {
    return Files.createTempFile(folder, "part", "");
  }
}
