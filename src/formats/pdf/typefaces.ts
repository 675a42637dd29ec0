import courierRegular from '@expo-google-fonts/courier-prime/400Regular/CourierPrime_400Regular.ttf?asset'
import courierItalic from '@expo-google-fonts/courier-prime/400Regular_Italic/CourierPrime_400Regular_Italic.ttf?asset'
import courierBold from '@expo-google-fonts/courier-prime/700Bold/CourierPrime_700Bold.ttf?asset'
import courierBoldItalic from '@expo-google-fonts/courier-prime/700Bold_Italic/CourierPrime_700Bold_Italic.ttf?asset'
import cousine from '@expo-google-fonts/cousine/400Regular/Cousine_400Regular.ttf?asset'
import emoji from '@expo-google-fonts/noto-emoji/400Regular/NotoEmoji_400Regular.ttf?asset'
import korean from '@expo-google-fonts/noto-sans-kr/400Regular/NotoSansKR_400Regular.ttf?asset'
import chinese from '@expo-google-fonts/noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf?asset'

/** The files of a font family. A style without a file is drawn from `regular`, thickened or slanted. */
export interface Typeface {
  regular: string
  bold?: string
  italic?: string
  boldItalic?: string
}

export const COURIER_PRIME: Typeface = {
  regular: courierRegular,
  bold: courierBold,
  italic: courierItalic,
  boldItalic: courierBoldItalic,
}

const CHINESE = { regular: chinese }
const KOREAN = { regular: korean }
const EMOJI = { regular: emoji }
/** Cyrillic, Greek and Vietnamese at Courier's width. */
const COUSINE = { regular: cousine }

/** Where to look for a character that the main typeface lacks. The likeliest comes first: these files are large. */
export function fallbacksFor(character: string): Typeface[] {
  if (/\p{sc=Hangul}/u.test(character)) return [KOREAN, CHINESE]
  if (/\p{Emoji_Presentation}/u.test(character)) return [EMOJI, CHINESE]
  return [COUSINE, CHINESE, KOREAN, EMOJI]
}
