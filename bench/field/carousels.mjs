// Real carousels. Each must be the same when only its page's wrappers differ, and show a changed price in its fourth slide.
const TEAS = ['Sencha', 'Gyokuro', 'Hojicha', 'Matcha', 'Genmaicha', 'Bancha'];
const COLOURS = ['#264653', '#2a9d8f', '#8a5a00', '#6d597a', '#b23a48', '#355070'];
const JQUERY = ['jquery@3.7.1', 'dist/jquery.min.js'];

const swiper = (options) => ({
  files: [
    ['swiper@11.1.14', 'swiper-bundle.min.css'],
    ['swiper@11.1.14', 'swiper-bundle.min.js'],
  ],
  markup: (slides) =>
    `<div class="swiper" style="height: 200px"><div class="swiper-wrapper">${slides('swiper-slide')}</div></div>`,
  start: `new Swiper('.swiper', { ${options} })`,
});

const splide = (options) => ({
  files: [
    ['@splidejs/splide@4.1.4', 'dist/css/splide.min.css'],
    ['@splidejs/splide@4.1.4', 'dist/js/splide.min.js'],
  ],
  markup: (slides) =>
    `<div class="splide"><div class="splide__track"><div class="splide__list">${slides('splide__slide')}</div></div></div>`,
  start: `new Splide('.splide', { ${options} }).mount()`,
});

const slick = (options) => ({
  files: [JQUERY, ['slick-carousel@1.8.1', 'slick/slick.css'], ['slick-carousel@1.8.1', 'slick/slick.min.js']],
  markup: (slides) => `<div id="offers">${slides('')}</div>`,
  start: `$('#offers').slick({ ${options} })`,
});

const LIBRARIES = {
  'swiper-loop': swiper('loop: true, autoplay: { delay: 6000 }, slidesPerView: 1.5'),
  'swiper-fade': swiper("effect: 'fade'"),
  'swiper-vertical': swiper("direction: 'vertical'"),
  'splide-loop': splide("type: 'loop'"),
  'splide-fade': splide("type: 'fade'"),
  'slick-loop': slick('dots: true, slidesToShow: 2'),
  'slick-fade': slick('fade: true'),
  bootstrap: {
    files: [
      ['bootstrap@5.3.3', 'dist/css/bootstrap.min.css'],
      ['bootstrap@5.3.3', 'dist/js/bootstrap.min.js'],
    ],
    markup: (slides) =>
      `<div class="carousel slide"><div class="carousel-inner">${slides('carousel-item')}</div></div>`,
    start: `document.querySelector('.carousel-item').classList.add('active'); new bootstrap.Carousel('.carousel')`,
  },
  flickity: {
    files: [
      ['flickity@3.0.0', 'dist/flickity.min.css'],
      ['flickity@3.0.0', 'dist/flickity.pkgd.min.js'],
    ],
    markup: (slides) => `<style>.cell { width: 70% }</style><div id="offers">${slides('cell')}</div>`,
    start: `new Flickity('#offers', { wrapAround: true })`,
  },
  embla: {
    files: [['embla-carousel@8.5.2', 'embla-carousel.umd.js']],
    markup: (slides) =>
      `<style>.cell { flex: 0 0 40% }</style><div id="offers" style="overflow: hidden"><div style="display: flex">${slides('cell')}</div></div>`,
    start: `EmblaCarousel(document.querySelector('#offers'), { loop: true })`,
  },
  owl: {
    files: [
      JQUERY,
      ['owl.carousel@2.3.4', 'dist/assets/owl.carousel.min.css'],
      ['owl.carousel@2.3.4', 'dist/owl.carousel.min.js'],
    ],
    markup: (slides) => `<div class="owl-carousel">${slides('')}</div>`,
    start: `$('.owl-carousel').owlCarousel({ loop: true, items: 2 })`,
  },
  'tiny-slider': {
    files: ['tiny-slider.css', 'min/tiny-slider.js'].map((name) => ['tiny-slider@2.9.4', `dist/${name}`]),
    markup: (slides) => `<div id="offers">${slides('')}</div>`,
    start: `tns({ container: '#offers' })`,
  },
  'keen-slider': {
    files: ['keen-slider.min.css', 'keen-slider.js'].map((name) => ['keen-slider@6.8.6', name]),
    markup: (slides) => `<div id="offers" class="keen-slider">${slides('keen-slider__slide')}</div>`,
    start: `new KeenSlider('#offers', { loop: true })`,
  },
};

function routesOf({ files, markup, start }, newPrice) {
  return ({ side, file }) => {
    const priceOf = (i) => (i === 3 && side === 'test' && newPrice) || 1000 + i * 100;
    const slide = (name, tea, i) =>
      `<div class="${name}"><div class="offer" style="background: ${COLOURS[i]}"><h2>${tea}</h2><p>${priceOf(i)} yen</p></div></div>`;
    const carousel = markup((name) => TEAS.map((tea, i) => slide(name, tea, i)).join(''));
    const isStyle = (path) => path.endsWith('.css');
    const head = files.map(([, path]) =>
      isStyle(path) ? `<link rel="stylesheet" href="/${path}">` : `<script src="/${path}"></script>`,
    );
    const body = `<!doctype html><title>Tea house</title>${head.join('')}
      <style>main { width: 800px; margin: auto } .offer { height: 200px; padding: 24px; box-sizing: border-box; color: #fff }</style>
      <main><h1>Offers</h1>${side === 'test' ? `<div>${carousel}</div>` : carousel}<p>Picked in May.</p></main>
      <script>${start}</script>`;
    const served = files.map(([from, path]) => [
      `/${path}`,
      { type: isStyle(path) ? 'text/css' : 'text/javascript', body: file(from, path) },
    ]);
    return { '/': { type: 'text/html', body }, ...Object.fromEntries(served) };
  };
}

export default Object.entries(LIBRARIES).flatMap(([name, library], i) => {
  const packages = library.files.map(([from]) => from);
  // A price of its own keeps a case from being confirmed by another's reloads.
  const price = 1900 + i;
  return [
    { name: `carousel/${name}/unchanged`, packages, routes: routesOf(library), expect: { status: 'same' } },
    {
      name: `carousel/${name}/price`,
      packages,
      routes: routesOf(library, price),
      expect: { status: 'changed', says: new RegExp(`1300 → test: ${price}`), findings: 1 },
    },
  ];
});
