package com.spawnite.wiki.internal.format.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.format.DataList;
import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.ParseContext;
import com.spawnite.wiki.internal.format.Scalars;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.problem.Place;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * Reads XML. Attributes and child elements become keys, a repeated element becomes a list, and
 * {@code $text} is the text beside them. The document type is never read, so no entity can reach
 * another file.
 */
public final class XmlFormat {
  private static final Pattern DECLARED =
      Pattern.compile("<\\?xml[^>]*encoding\\s*=\\s*[\"']([A-Za-z][\\w.-]*)");

  private static final Pattern ENDS_IN_GAP = Pattern.compile("\\S ");

  /** Elements that only style the words inside them. */
  private static final Set<String> STYLES =
      Words.set("b i u s em strong span code sub sup small br");

  /** All text so far, in the order written. */
  private final StringBuilder allText = new StringBuilder();

  private final XMLStreamReader in;
  private final ParseContext context;

  private record Child(String name, Object value, int line) {}

  private XmlFormat(XMLStreamReader in, ParseContext context) {
    this.in = in;
    this.context = context;
  }

  /** Decodes a file by the encoding that it declares, unless that is one of the usual three. */
  private static String decode(byte[] bytes, ParseContext context) {
    Matcher declared = DECLARED.matcher(new String(bytes, 0, Math.min(bytes.length, 200), UTF_8));
    boolean isOther =
        declared.lookingAt()
            && !declared.group(1).matches("(?i)utf.*|.*ascii|iso-8859-1|windows-1252")
            && Charset.isSupported(declared.group(1));
    return context.text(
        isOther ? new String(bytes, Charset.forName(declared.group(1))).getBytes(UTF_8) : bytes);
  }

  public static @Nullable Object read(byte[] bytes, ParseContext context) {
    String text = decode(bytes, context);
    if (text.isBlank()) {
      return null;
    }
    // A declaration must come first; without one, blank lines stay so that lines are counted right.
    String body =
        XmlProlog.withoutDoctype(
            text.stripLeading().startsWith("<?xml") ? text.stripLeading() : text, context);
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    // Newer JDKs have lower bounds of their own; ours are the ones that a setting can raise.
    factory.setProperty("jdk.xml.maxElementDepth", 0);
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
    factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
    try {
      XMLStreamReader in = factory.createXMLStreamReader(new StringReader(body));
      Object root = null;
      while (in.hasNext()) {
        if (in.next() == XMLStreamConstants.START_ELEMENT) {
          root = new XmlFormat(in, context).element(0);
        }
      }
      return root;
    } catch (XMLStreamException e) {
      throw explain(e, body, context);
    }
  }

  private static ProblemException explain(
      XMLStreamException failure, String text, ParseContext context) {
    String cause = String.valueOf(failure.getMessage()).replaceFirst("(?s).*?Message: ", "");
    Matcher quoted = Pattern.compile("\"([^\"]+)\"").matcher(cause);
    String entity = quoted.find() ? "&" + quoted.group(1) + ";" : null;
    String message = ParseContext.phrase(cause);
    String hint = "close each element, and write & as &amp; and < as &lt;";
    // For namespace errors, the JDK gives only a message key and no sentence.
    if (cause.contains("PrefixUnbound")) {
      message = "a name here has a prefix that is not declared";
      hint = "declare it on the root element with xmlns:prefix, or remove it";
    } else if (cause.contains("NotUnique")) {
      message = "an attribute is written twice";
      hint = "remove one of them";
    } else if (entity != null && text.contains(entity)) {
      message = entity + " is not read, since no declared or external entity is";
      hint = "write the text itself, or a character's number, as in &#160;";
    }
    Location at = failure.getLocation();
    return context.syntax(
        at == null ? 0 : at.getLineNumber(), at == null ? 0 : at.getColumnNumber(), message, hint);
  }

  private Object element(int depth) throws XMLStreamException {
    int line = in.getLocation().getLineNumber();
    context.checkDepth(depth, line, 0);
    DataMap map = new DataMap(context.label(), true);
    for (int i = 0; i < in.getAttributeCount(); i++) {
      String key = attributeKey(i);
      if (key != null) {
        add(map, key, Scalars.exact(in.getAttributeValue(i)), line);
      }
    }
    int start = allText.length();
    StringBuilder text = new StringBuilder();
    List<Child> children = new ArrayList<>();
    boolean hasWords = false;
    boolean wordsBeforeChild = false;
    boolean isSentence = false;
    while (in.next() != XMLStreamConstants.END_ELEMENT) {
      if (in.isStartElement()) {
        String name = in.getLocalName();
        int childLine = in.getLocation().getLineNumber();
        wordsBeforeChild = hasWords;
        isSentence |= STYLES.contains(name) || ENDS_IN_GAP.matcher(tail(text)).matches();
        allText.append(name.equals("br") ? "\n" : "");
        children.add(new Child(name, element(depth + 1), childLine));
      } else if (in.isCharacters() || in.getEventType() == XMLStreamConstants.CDATA) {
        String piece = in.getText();
        if (!piece.isBlank()) {
          isSentence |= wordsBeforeChild || (!children.isEmpty() && piece.startsWith(" "));
          hasWords = true;
        }
        text.append(piece);
        allText.append(piece);
      }
    }
    // Elements that stand inside a sentence are part of it; others are the fields of a record.
    isSentence &= hasWords;
    for (Child child : children) {
      if (!isSentence || !STYLES.contains(child.name()) || child.value() instanceof DataMap) {
        add(map, child.name(), child.value(), child.line());
      }
    }
    Object own = Scalars.exact(dedent(isSentence ? allText.substring(start) : text.toString()));
    if (map.isEmpty()) {
      return own;
    }
    if (!own.equals("")) {
      map.add("$text", own, line, 0);
    }
    return map;
  }

  private static String tail(StringBuilder text) {
    return text.substring(Math.max(0, text.length() - 2));
  }

  private void add(DataMap map, String key, Object value, int line) {
    if (map.add(key, value, line, 0)) {
      return;
    }
    if (map.get(key) instanceof DataList list) {
      list.add(value, line, 0);
    } else {
      DataList list = new DataList(context.label());
      Place first = map.positions.at(map.indexOf(key));
      list.add(map.get(key), first == null ? line : first.line(), 0);
      list.add(value, line, 0);
      map.put(key, list);
    }
  }

  /** The first line starts beside the tag, so it says nothing about the indentation. */
  private static String dedent(String text) {
    int second = text.indexOf('\n') + 1;
    return (text.substring(0, second) + text.substring(second).stripTrailing().stripIndent())
        .strip();
  }

  /** Returns an attribute's key, or null for one that only points at a schema or marks no value. */
  private @Nullable String attributeKey(int attribute) {
    String name = in.getAttributeLocalName(attribute);
    if (XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI.equals(in.getAttributeNamespace(attribute))) {
      return name.matches("nil|schemaLocation|noNamespaceSchemaLocation") ? null : "xsi:" + name;
    }
    String prefix = in.getAttributePrefix(attribute);
    boolean needsPrefix =
        !prefix.isEmpty()
            && IntStream.range(0, in.getAttributeCount())
                .anyMatch(
                    other -> other != attribute && in.getAttributeLocalName(other).equals(name));
    return needsPrefix ? prefix + ":" + name : name;
  }
}
