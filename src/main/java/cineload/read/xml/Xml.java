package cineload.read.xml;

import cineload.problem.Problem;
import cineload.read.stream.Limits;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** Walks through XML in bounded memory. It reads no DTD, so it resolves no entity or address. */
public final class Xml implements Closeable {
  private final InputStream in;
  private final XMLStreamReader reader;
  private final Set<String> names = new HashSet<>();
  private long bytesInEvent;
  private int depth;

  public Xml(InputStream content) throws IOException {
    in =
        new ProxyInputStream(content) {
          @Override
          protected void afterRead(int count) {
            bytesInEvent += count;
            if (bytesInEvent > 4 * Limits.ROW_CHARS) {
              throw tooLong();
            }
          }
        };
    XMLInputFactory factory = new WstxInputFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    factory.setProperty("com.ctc.wstx.lazyParsing", false);
    try {
      reader = factory.createXMLStreamReader(in);
    } catch (XMLStreamException e) {
      in.close();
      throw invalid(1, e);
    }
  }

  /** Moves to the next element inside the element at depth {@code outer}; false at its end. */
  public boolean nextIn(int outer) {
    return nextIn(outer, null);
  }

  /** Like {@link #nextIn(int)}, and appends the text that it passes to {@code text}. */
  public boolean nextIn(int outer, @Nullable StringBuilder text) {
    try {
      while (depth >= outer && reader.hasNext()) {
        bytesInEvent = 0;
        int event = reader.next();
        if (event == XMLStreamConstants.START_ELEMENT) {
          enter();
          return true;
        } else if (event == XMLStreamConstants.END_ELEMENT) {
          depth--;
        } else if (event == XMLStreamConstants.PROCESSING_INSTRUCTION) {
          count(reader.getPITarget());
        } else if (text != null && (reader.isCharacters() || event == XMLStreamConstants.CDATA)) {
          if (text.append(reader.getText()).length() > 4 * Limits.ROW_CHARS) {
            throw tooLong();
          }
        }
      }
      return false;
    } catch (XMLStreamException e) {
      throw invalid(line(), e);
    }
  }

  private void enter() {
    if (++depth > Limits.XML_DEPTH) {
      throw Problem.badLine(
          line(), "the XML is nested deeper than the limit of " + Limits.XML_DEPTH + " levels.");
    }
    count(reader.getLocalName());
    for (int i = 0; i < reader.getAttributeCount(); i++) {
      count(reader.getAttributeLocalName(i));
    }
  }

  /** Limits the number of different names, since the parser keeps every name in memory. */
  private void count(String name) {
    if (names.add(name) && (names.size() > Limits.XML_NAMES || name.length() > 200)) {
      throw Problem.badLine(
          line(),
          "the XML passes the limit of %d different names, of 200 characters each."
              .formatted(Limits.XML_NAMES));
    }
  }

  /** Reads to the end of the current element and returns all its text. */
  public String text() {
    StringBuilder text = new StringBuilder();
    for (int own = depth; nextIn(own, text); ) {}
    return text.toString();
  }

  /** How many elements are open; 1 in the root. */
  public int depth() {
    return depth;
  }

  /** The name of the current element, without its prefix. */
  public String name() {
    return local(reader.getLocalName());
  }

  /** An attribute of the current element, under any prefix; empty if it has none. */
  public String attribute(String name) {
    for (int i = 0; i < reader.getAttributeCount(); i++) {
      if (local(reader.getAttributeLocalName(i)).equals(name)) {
        return reader.getAttributeValue(i);
      }
    }
    return "";
  }

  /** The attributes of the current element, by their names without prefixes. */
  Map<String, String> attributes() {
    Map<String, String> all = new LinkedHashMap<>();
    for (int i = 0; i < reader.getAttributeCount(); i++) {
      if (!reader.getAttributeLocalName(i).startsWith("xmlns")) {
        all.put(local(reader.getAttributeLocalName(i)), reader.getAttributeValue(i));
      }
    }
    return all;
  }

  String encoding() {
    return reader.getEncoding();
  }

  public int line() {
    return reader.getLocation().getLineNumber();
  }

  private static String local(String name) {
    return name.substring(name.indexOf(':') + 1);
  }

  private static Problem tooLong() {
    return Problem.badFile(
        "A cell is longer than the limit of " + Limits.ROW_CHARS + " characters.");
  }

  private static Problem invalid(int line, XMLStreamException e) {
    return Problem.badLine(
        line,
        "this is not valid XML. " + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
