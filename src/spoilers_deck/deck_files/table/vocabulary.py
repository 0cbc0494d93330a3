"""The words that quiz files name their parts with, in lower case and without accents."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


QUESTION = _words("""
    question questions ques quest qn qst q prompt stem pregunta preguntas enunciado frage fragen
    fragestellung domanda domande quesito pergunta perguntas questao questoes enonce intitule vraag
    vragen pytanie pytania otazka otazky fraga fragor spørsmal spørgsmal kysymys kerdes intrebare
    pitanje soru soal pertanyaan вопрос вопросы питання запитання въпрос ερωτηση 问题 题目 問題
""")
# These name the question where nothing better does, and an option's text inside an option.
TEXT = _words("""
    text texto texte testo tekst txt текст content body statement title titulo titre titel titolo
    label libelle name description caption query problem clue value
""")
ANSWER = _words("""
    answer answers ans answ option options opt opts op choice choices alternative alternatives alt
    response responses variant variants respuesta respuestas resp opcion opciones alternativa
    alternativas reponse reponses rep proposition propositions choix antwort antworten optionen
    moglichkeit moglichkeiten antwortmoglichkeit antwortmoglichkeiten auswahl risposta risposte
    opzione opzioni scelta scelte resposta respostas opcao opcoes antwoord antwoorden optie opties
    keuze keuzes odpowiedz odpowiedzi odp opcja opcje odpoved odpovedi moznost moznosti svar
    alternativ svarsalternativ vastaus vastaukset vaihtoehto vaihtoehdot valasz valaszok raspuns
    raspunsuri varianta variante odgovor odgovori cevap cevaplar secenek secenekler jawaban pilihan
    ответ ответы ответа ответов вариант варианты відповідь відповіді варіанти отговор απαντηση 选项
""")
RIGHT = _words("""
    correct right correcta correcto correctas correcte correctes bonne bonnes juste richtig richtige
    richtiger richtigen korrekt korrekte corretta corretto corrette giusta esatta correta correto
    corretas certa juist juiste poprawna poprawne prawidłowa spravna spravne ratt riktig riktigt
    rigtig rigtigt oikea oikein helyes corect corecta tocan tacan dogru benar правильныи правильно
    верныи верно правильна верен σωστη
""")
# As part of a name these mean "right" too, but beside an option they may be its own text.
TRUE = _words("true truth good valid real vrai vraie wahr verdadero verdadera vero vera goed goede")
KEY = _words("""
    key solution solutions solucion soluciones losung losungen soluzione soluzioni solucao solucoes
    gabarito corrige oplossing oplossingen facit klucz ключ 答案 正确答案 正解
""")
WRONG = _words("""
    wrong wrongs incorrect incorrects false bad fake distractor distractors distracter distracters
    decoy decoys incorrecta incorrectas incorrecto incorrecte incorrectes falsa falsas falso
    mauvaise mauvaises faux fausse fausses falsch falsche falschen sbagliata sbagliate sbagliato
    errata errate errada erradas errado incorreta incorretas fout foute onjuist błedna błedne
    niepoprawna spatna fel feil forkert vaara yanlıs неправильныи неверныи неверно
""")
POSITION = _words("index idx indice indeks ix position pos number no nr num numero nummer id номер")
FILLER = _words("""
    the of is es ist e de la le du da di der die das list lista liste array possible all multiple mc
    mcq quiz letter letra lettre buchstabe lettera str string html en s
""")
LANGUAGES = _words("en de fr es it pt nl pl ru uk cs sv da fi hu ro tr el ar hi ja ko zh")
NUMBERS = {word: str(n) for n, word in enumerate(("one", "two", "three", "four", "five"), 1)}

FIELD_WORDS = {
    "category": _words("""
        category categories categoria categorie kategorie kategoria topic subject theme thema tema
        категория тема
    """),
    "difficulty": _words("""
        difficulty level dificultad nivel difficulte niveau schwierigkeit schwierigkeitsgrad
        difficolta livello dificuldade moeilijkheid trudnosc poziom obtiznost сложность
    """),
    "note": _words("""
        note explanation explain rationale feedback explicacion explication anecdote erklarung
        begrundung spiegazione explicacao justificativa uitleg toelichting wyjasnienie vysvetleni
        пояснение объяснение
    """),
}
# A field with one of these words in its name is never guessed to hold the right answer.
NEVER_THE_KEY = _words("""
    user selected chosen given default guess player student point points puntos punkte score value
    weight mark marks time timer seconds round ronda runde stage set group section chapter page type
    kind order rank grade class count total version status image disabled active visible
""")
DIFFICULTIES = {
    "easy": _words("""
        easy simple beginner low facil facile leicht einfach debutant makkelijk gemakkelijk łatwy
        łatwe latt let lett helppo konnyu kolay легко легкии
    """),
    "medium": _words("""
        medium normal moderate average intermediate medio media intermedio moyen moyenne confirme
        intermediaire mittel mittelschwer gemiddeld sredni srednie medel middel
        kozepes orta среднии средне
    """),
    "hard": _words("""
        hard difficult expert advanced high dificil difficile schwer schwierig moeilijk trudny
        trudne svar vanskelig vaikea nehez zor сложно сложныи
    """),
}
