package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.block.Aside;
import com.spawnite.wiki.internal.markdown.block.ContentTab;
import com.spawnite.wiki.internal.markdown.block.Fence;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import java.util.Set;

/** VitePress' {@code ::: code-group}, whose tabs are its fences, and its {@code ::: tabs}. */
final class TabGroup {
  private static final String CODE = "code-group";
  private static final String TABS = "tabs";
  private static final String END = "</section>\n";

  private TabGroup() {}

  /** Opens a group, or returns false if the line starts an ordinary aside. */
  static boolean open(Aside line, PageWriter writer) {
    if (!line.type.equals(CODE) && !line.type.equals(TABS)) {
      return false;
    }
    SourceText title = line.title;
    writer.out.raw("<div class=\"tabs\"");
    if (title != null && title.text().startsWith("key:")) {
      writer.out.attribute("data-sync", title.text().substring("key:".length()));
    }
    writer.out.raw(">\n");
    writer.elements.open(BlockRenderer.COLON_ASIDE, "</div>\n", null);
    writer.elements.open(line.type, "", null);
    return true;
  }

  static void startTab(ContentTab.Label label, PageWriter writer) {
    if (writer.elements.closeInside(Set.of(TABS))) {
      writer.out.raw(Components.TAB).text(label.text().text()).raw("</p>\n");
      writer.elements.open(":::tab", END, null);
    } else {
      writer.out.raw("<p>== ").text(label.text().text()).raw("</p>\n");
    }
  }

  /** Writes a fence, as a tab if it stands directly in a code group. */
  static void writeFence(Fence fence, PageWriter writer) {
    CodeFigure figure = CodeFigure.of(fence.info());
    if (!writer.elements.innermost().equals(CODE)) {
      figure.write(fence.code(), fence.start(), writer);
      return;
    }
    String label = figure.title().isEmpty() ? figure.language() : figure.title();
    writer.out.raw(Components.TAB).text(label.isEmpty() ? "text" : label).raw("</p>\n");
    figure.titled("").write(fence.code(), fence.start(), writer);
    writer.out.raw(END);
  }
}
