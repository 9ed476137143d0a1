import { useEffect, useState } from 'react';
import { pagePlayer } from '../../../platform/players';
import { warn } from '../../../platform/toasts';
import { ask } from '../bridge';
import { pictureBlob } from './picture-blob';

/** The address of the picture that an author has named after a floor, a room or an ending, or "cover", if there is one. */
export function usePicture(world: string, name: string): string | null {
  const [found, setFound] = useState<{ name: string; url: string } | null>(null);
  useEffect(() => {
    let url: string | null = null;
    let wanted = true;
    void ask('readPicture', pagePlayer(), world, name).then((image) => {
      if (!wanted || image === null) return;
      if (typeof image === 'string') return warn(image);
      url = URL.createObjectURL(pictureBlob(image));
      setFound({ name, url });
    });
    return () => {
      wanted = false;
      if (url) URL.revokeObjectURL(url);
      setFound(null);
    };
  }, [world, name]);
  return found?.name === name ? found.url : null;
}
