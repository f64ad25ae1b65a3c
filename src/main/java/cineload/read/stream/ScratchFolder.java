package cineload.read.stream;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary folder that holds the parts of a file, to keep them out of memory. */
public final class ScratchFolder {
  private final Path folder;
  private final SizeBudget unpacked;
  private final SizeBudget spooled;

  /** The size of the submitted file decides how much may be written to the folder. */
  public ScratchFolder(Path folder, long fileBytes) {
    this.folder = folder;
    unpacked = new SizeBudget("The unpacked file", Limits.unpackedBytes(fileBytes));
    spooled = new SizeBudget("The text of the cells", Limits.unpackedBytes(fileBytes));
  }

  /** Wraps a stream so that its bytes count towards the limit on the file's unpacked size. */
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
