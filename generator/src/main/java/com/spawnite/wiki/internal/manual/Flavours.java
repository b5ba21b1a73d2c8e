package com.spawnite.wiki.internal.manual;

import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.manual.docsify.Docsify;
import com.spawnite.wiki.internal.manual.docusaurus.Docusaurus;
import com.spawnite.wiki.internal.manual.gitbook.GitBook;
import com.spawnite.wiki.internal.manual.github.GitHubWiki;
import com.spawnite.wiki.internal.manual.jekyll.Jekyll;
import com.spawnite.wiki.internal.manual.mdbook.MdBook;
import com.spawnite.wiki.internal.manual.mkdocs.MkDocs;
import com.spawnite.wiki.internal.manual.starlight.Starlight;
import com.spawnite.wiki.internal.manual.vitepress.VitePress;
import java.util.List;

/** The flavours, of which an earlier one wins where a manual has the files of two. */
public final class Flavours {
  public static final List<Flavour> ALL =
      List.of(
          new MkDocs(),
          new Docusaurus(),
          new Docsify(),
          new GitHubWiki(),
          new MdBook(),
          new GitBook(),
          new Jekyll(),
          new Starlight(),
          new VitePress());

  private Flavours() {}
}
