"""The codes that spreadsheets show in a cell whose formula failed, in their many languages."""

import re

_NAMES = """
    NAME REF VALUE DIV/0 NUM NULL SPILL CALC FIELD BLOCKED CONNECT BUSY UNKNOWN EXTERNAL PYTHON
    ERROR WERT BEZUG ZAHL ÜBERLAUF KALK NOM VALEUR NOMBRE NUL EPARS ÉPARS PROPAGATION
    VALOR NULO DESBORDAMIENTO NOME VALORE RIF NULLO ESPANSIONE NÚM DESPEJAR TRANSPOSIÇÃO
    NAAM WAARDE VERW DEEL/0 GETAL LEEG OVERLOOP NAZWA ARG ADR DZIEL/0 LICZBA ZERO ROZLANIE
    NAMN VÄRDEFEL REFERENS DIVISION/0 SAKNAS OGILTIGT SKÄRNING NAVN VÆRDI VERDI REFERENCE OVERLØB
    NIMI ARVO VIITTAUS JAKO/0 PUUTTUU LUKU TYHJÄ NÁZEV HODNOTA ODKAZ DĚLENÍ_NULOU ČÍSLO
    NÉV ÉRTÉK HIV ZÉRÓOSZTÓ SZÁM NULLA AD DEĞER BAŞV SAYI/0 SAYI BOŞ TAŞMA N/D
    ИМЯ ЗНАЧ ССЫЛКА ДЕЛ/0 ЧИСЛО ПУСТО ПЕРЕНОС ΟΝΟΜΑ ΤΙΜΗ ΑΝΑΦ ΔΙΑΙΡ./0 ΑΡΙΘ ΚΕΝΟ
"""
_WITHOUT_A_SIGN = "N/A N/D N/B NV I/T Н/Д Δ/Υ YOK HIÁNYZIK NENÍ_K_DISPOZICI GETTING_DATA"
_ERROR_CODE = re.compile(
    rf"#[¿¡]?(?:{'|'.join(map(re.escape, _NAMES.split()))})[!?;]"
    rf"|#(?:{'|'.join(_WITHOUT_A_SIGN.split())})"
    r"|(?:Err|Fehler|Errore|Erro|Fout) ?:5\d\d"
)


def is_error_code(cell: str) -> bool:
    return bool(_ERROR_CODE.fullmatch(cell))
