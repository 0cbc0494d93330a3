# yaml-language-server: $schema=../schemas/template.schema.json
# A cinema ticket under a lit marquee. Every other template starts from this one.
format: 1
solid: true
colors:
  text: "#1f1a1c"
  muted: "#5c5254"
  accent: "#8c1c2b"
  on_accent: "#ffffff"
  trim: "#d9a93f"
  paper: "#ffffff"
  border: "#f8ecd2"
fonts:
  regular: firago
  bold: firago-bold
sizes:
  question: 12
  answer: 11
  footer: 8
  title: 15
  page: 12
  smallest: 8
labels:
  en:
    game: SPOILERS
    after_reveal: After the reveal
    extra_points: Extra points
    turn_card: Turn the card round
    ruler: 50 mm if printed at actual size (100%)
    long_credit: "Credit: see the rules page"

    score_page: Score page
    score_help: Write the names clockwise. A tinted box is that player’s turn as the Spoiler.
    date: Date
    names: Names
    round: Round {n}
    turn: Turn
    round_total: Round total
    total: Total

    log_page: Playtest log
    log_help: One row a turn. Write each pick as A, B or C. The tinted box is the Spoiler’s.
    full_throttle: Full Throttle
    alone: Alone in the Face of Danger
    captain: With a Team Captain
    names_clockwise: Names, clockwise from the first Spoiler
    card: Card
    prices: Prices
    right: Right answer
    picks: Picks
    group: Group answer

    rules_page: The rules
    rules_intro: >-
      A movie quiz for 3 to 6 players, aged 12 and up, in about 20 minutes. Shuffle the movie
      cards and give everyone an extra-points card. The highest score after three rounds wins.
    turn_heading: A turn
    turn_steps:
      - One player is the Spoiler and draws a card, keeping its face hidden. The others are Spoiler Hunters.
      - The Spoiler reads it aloud, prices the answers at 1, 2 and 3 points, one price each, and announces the prices. An asterisk marks the right answer. Its price is the stake.
      - The Hunters answer. The Spoiler reveals the right answer, and the points are written down.
      - A stake of 3 earns the Spoiler 2 extra points, up to 4 in a game. Show them on your extra-points card.
      - The next player clockwise becomes the Spoiler.
    versions_heading: Three ways to play
    full_throttle_rule: >-
      Each Hunter answers alone, by a show of hands, as the answers are called in the order 3, 2,
      1 points. Each who is right scores the stake. The Spoiler scores 1 for each who is wrong.
    alone_rule: >-
      The Hunters give one answer as a group. If it is right, each of them scores the stake. If it
      is wrong, the Spoiler does.
    captain_rule: >-
      Play as a group, but the player on the Spoiler’s left is the Captain, who breaks a draw and
      scores twice the stake when the group is right.
    rulings_heading: Our rulings, where the rulebook is silent
    rulings:
      - In a round, everyone is the Spoiler once. No card comes twice in a game.
      - Extra points depend only on the stake, in every version. Take them after the reveal. The cap is each player’s own, and they count in the final score.
      - Each Hunter picks exactly one answer. The group’s answer is the one with the most votes.
      - The Spoiler’s left is the next player clockwise. Full Throttle has no Captain.
      - In a draw, the Captain’s vote wins if it is among the tied answers; if not, the Captain chooses among them. With no Captain, agree or draw lots.
      - The Captain scores double whenever the group is right, whatever the Captain voted.
      - A tie for the highest score is a shared win.
    unofficial: "An unofficial expansion for Spoilers: The Beginning."

  es:
    game: SPOILERS
    after_reveal: Tras la solución
    extra_points: Puntos extra
    turn_card: Gira la carta
    ruler: 50 mm si se imprime a tamaño real (100 %)
    long_credit: "Créditos: en la página de reglas"

    score_page: Hoja de puntuación
    score_help: Anota los nombres en sentido horario. La casilla sombreada marca su turno como Spoiler.
    date: Fecha
    names: Nombres
    round: Ronda {n}
    turn: Turno
    round_total: Total de la ronda
    total: Total

    log_page: Registro de partida
    log_help: Una fila por turno. Anota cada voto como A, B o C. La casilla sombreada es la del Spoiler.
    full_throttle: A todo gas
    alone: Solo ante el peligro
    captain: Con capitán
    names_clockwise: Nombres, en sentido horario desde el primer Spoiler
    card: Carta
    prices: Valores
    right: Correcta
    picks: Votos
    group: Grupo

    rules_page: Las reglas
    rules_intro: >-
      Preguntas de cine para 3 a 6 jugadores, a partir de 12 años, en unos 20 minutos. Baraja las
      cartas de película y da a cada jugador una de puntos extra. Gana quien tenga más puntos tras
      tres rondas.
    turn_heading: Un turno
    turn_steps:
      - Un jugador es el Spoiler y roba una carta sin enseñarla. Los demás son Cazadores.
      - El Spoiler la lee en voz alta, da a una respuesta 1 punto, a otra 2 y a otra 3, y anuncia esos valores. Un asterisco marca la correcta. Su valor es la apuesta.
      - Los Cazadores responden. El Spoiler revela la correcta y se anotan los puntos.
      - Una apuesta de 3 da al Spoiler 2 puntos extra, hasta 4 por partida. Indícalos con tu carta de puntos extra.
      - El siguiente jugador en sentido horario pasa a ser el Spoiler.
    versions_heading: Tres formas de jugar
    full_throttle_rule: >-
      Se nombran las respuestas de mayor a menor valor, y cada Cazador vota por su cuenta, a mano
      alzada. Quien acierta suma la apuesta. El Spoiler suma 1 por cada fallo.
    alone_rule: >-
      Los Cazadores dan una sola respuesta en grupo. Si aciertan, cada uno suma la apuesta. Si fallan, la
      suma el Spoiler.
    captain_rule: >-
      Se juega en grupo, pero quien está a la izquierda del Spoiler es el capitán: deshace los
      empates y suma el doble si el grupo acierta.
    rulings_heading: Nuestros criterios para lo que el reglamento no aclara
    rulings:
      - En una ronda, todos son el Spoiler una vez. Ninguna carta se repite en una partida.
      - Los puntos extra solo dependen de la apuesta, en todas las versiones. Se reciben tras revelar la correcta. Cuentan en el total, y el tope es por jugador.
      - Cada Cazador elige una sola respuesta. La del grupo es la más votada.
      - A la izquierda del Spoiler está el siguiente en sentido horario. En «A todo gas» no hay capitán.
      - En un empate gana el voto del capitán, si es una de las respuestas empatadas; si no, el capitán elige entre ellas. Sin capitán, se acuerda o se sortea.
      - El capitán suma el doble siempre que el grupo acierta, vote lo que vote.
      - Si hay empate en el primer puesto, la victoria se comparte.
    unofficial: "Una expansión no oficial de Spoilers: The Beginning."
