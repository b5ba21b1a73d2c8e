package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.path.Media;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Html;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes {@code ![[file|label]]} as the element that shows such a file. */
final class EmbeddedMedia {
  private static final Pattern SIZED =
      Pattern.compile("(?s)(?:(.*)\\|)?\\s*(\\d{1,5})(?:x(\\d{1,5}))?\\s*");

  private EmbeddedMedia() {}

  /** Writes the element, or returns false for a file that no element shows. */
  static boolean write(Hole.Embed embed, String address, StringBuilder out) {
    SourcePath file = new SourcePath(embed.target());
    String label = Objects.requireNonNullElse(embed.label(), file.stem());
    String size = "";
    Matcher sized = SIZED.matcher(Objects.requireNonNullElse(embed.label(), ""));
    if (sized.matches()) {
      label = Objects.requireNonNullElse(sized.group(1), file.stem());
      String height = sized.group(3) == null ? "" : " height=\"" + sized.group(3) + "\"";
      size = " width=\"" + sized.group(2) + "\"" + height;
    }
    String source = " src=\"" + address + "\"";
    String name = "=\"" + Html.escape(label) + "\"";
    String player = " aria-label" + name + ">";
    String element;
    if (Media.PICTURES.contains(file.extension())) {
      element = "<img" + source + size + " alt" + name + ">";
    } else if (Media.VIDEOS.contains(file.extension())) {
      element = "<video controls preload=\"metadata\"" + source + size + player + "</video>";
    } else if (Media.SOUNDS.contains(file.extension())) {
      element = "<audio controls preload=\"none\"" + source + player + "</audio>";
    } else {
      return false;
    }
    out.append(embed.block() ? "<p>" + element + "</p>" : element);
    return true;
  }
}
