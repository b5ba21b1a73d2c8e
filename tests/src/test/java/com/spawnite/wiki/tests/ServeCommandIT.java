package com.spawnite.wiki.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServeCommandIT {
  @TempDir Path temp;

  @Test
  void printsItsAddressAndASecondServerTakesALaterPort() throws IOException {
    String game = Game.in(temp).write("wiki/index.md", "Hello there.").folder().toString();
    try (Serving first = new Serving(Cli.command("serve", game, "--port", "0"))) {
      int busy = URI.create(first.address()).getPort();
      try (Serving second = new Serving(Cli.command("serve", game, "--port", "" + busy))) {
        URI address = URI.create(second.address());
        assertThat(address.getPort()).isGreaterThan(busy);
        try (InputStream home = address.toURL().openStream()) {
          assertThat(home).asString(UTF_8).contains("Hello there.");
        }
      }
    }
  }

  @Test
  void wrongFolderOrPortIsAClearMessage() {
    Cli.Run folder = Cli.run(temp, "serve", "nowhere", "--port", "0");
    assertThat(folder.status()).isEqualTo(1);
    assertThat(folder.err()).contains("there is no folder", "name the game's folder");

    Cli.Run port = Cli.run(temp, "serve", "--port", "70000");
    assertThat(port.status()).isEqualTo(2);
    assertThat(port.err()).contains("a port is from 0 to 65535");
  }
}
