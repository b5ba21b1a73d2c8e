package com.spawnite.wiki.internal.emit;

import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Reference;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.markdown.Fragment;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Plain;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Fingerprints of what pages say, by which a diff sees that one changed. */
final class PageDigests {
  private static final long PRIME = 0x100000001B3L;

  private long hash = 0xCBF29CE484222325L;

  private PageDigests() {}

  /** Returns a digest for each entry that has a page, or a part of the manual, of its own. */
  static Map<String, String> of(Wiki wiki) {
    Map<String, String> digests = new LinkedHashMap<>();
    for (EntryNode entry : wiki.entries()) {
      Fragment prose = proseOf(entry);
      if (prose != null) {
        digests.put(entry.id().toString(), of(prose));
      }
    }
    return digests;
  }

  /** Returns the title and a digest of each page that no entry shows as its own, by its file. */
  static Map<String, Object> ofGuides(Wiki wiki) {
    Map<String, Object> guides = new TreeMap<>();
    for (PageNode page : wiki.pages()) {
      boolean isGuide = !(page.owner() instanceof EntryNode) && page.role() != PageNode.Role.NEWS;
      if (isGuide && page.source().equals(wiki.primary())) {
        Map<String, @Nullable Object> guide =
            Plain.object("title", page.title(), "audience", page.page().frontMatter().audience());
        guide.put("digest", of(page.page().markdown()));
        guides.put(Words.composed(page.path().value()), guide);
      }
    }
    return guides;
  }

  private static @Nullable Fragment proseOf(EntryNode entry) {
    PageNode own = entry.page();
    Reference reference = entry.reference();
    if (own != null || reference == null || reference.throughKind()) {
      return own == null ? null : own.page().markdown();
    }
    return requireNonNullElse(reference.markdownSection(), reference.page().page().markdown());
  }

  private static String of(Fragment markdown) {
    PageDigests digest = new PageDigests();
    digest.add(markdown);
    return Long.toHexString(digest.hash);
  }

  private void add(Fragment fragment) {
    for (Fragment.Part part : fragment.parts()) {
      if (part instanceof Fragment.Text text) {
        add(text.text());
      } else if (part instanceof Hole.Link link) {
        add(link.destination());
      } else if (part instanceof Hole.Media media) {
        add(media.destination());
      } else if (part instanceof Hole.WikiLink link) {
        add(link.target(), link.anchor(), link.label());
      } else if (part instanceof Hole.Embed embed) {
        add(embed.target(), embed.anchor(), embed.label());
      } else if (part instanceof Hole.Widget widget) {
        // The digests that sites have stored hold no name for these three.
        add(widget.syntax().name.replaceAll("^:+(entries|entry|value)$|:", ""), widget.subject());
        widget.syntax().options.forEach(option -> add(widget.options().get(option)));
      }
    }
  }

  /** FNV-1a over all but white space, so that wrapping a paragraph anew is no change. */
  private void add(@Nullable String... texts) {
    long sum = hash;
    for (String text : texts) {
      for (int i = 0; text != null && i < text.length(); i++) {
        char c = text.charAt(i);
        if (c > ' ') {
          sum = (sum ^ c) * PRIME;
        }
      }
    }
    hash = sum;
  }
}
